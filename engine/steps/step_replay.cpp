#include "engine/steps/step_replay.hpp"

namespace clew {

Outcome StepReplay::outcome() const {
    if (taken_ < length()) return Outcome::searching;
    if (steps_->fault) return Outcome::gaveUp;
    return steps_->route ? Outcome::found : Outcome::noPath;
}

Pseudocode StepReplay::pseudocode() const {
    if (steps_->isQueue)
        return {"Begin with an empty queue", "enqueue: a square joins the back", "dequeue: the front leaves"};
    return {"Begin with an empty stack", "push: a square goes on top", "pop: the top leaves"};
}

CheckedSteps::Moment StepReplay::now() const {
    const std::size_t right = std::min(taken_, steps_->moments.size());
    return right > 0 ? steps_->moments[right - 1] : CheckedSteps::Moment{};
}

Step StepReplay::stepAt(std::size_t index) const {
    const CheckedSteps& steps = *steps_;
    if (steps.fault && index == steps.moments.size())
        return {.label = {0, "wrong", steps.fault->reason},
                .place = steps.layout.placeOf(steps.layout.size().clamp(steps.fault->square)),
                .keepsFront = true};

    const CheckedSteps::Moment& moment = steps.moments[index];
    const CheckedSteps::Entry& entry = steps.entries[moment.entry];
    const StepLabel entered = steps.isQueue ? StepLabel{2, "enqueue", "Enqueued {} at the back"}
                                            : StepLabel{2, "push", "Pushed {}"};
    const StepLabel left = steps.isQueue ? StepLabel{3, "dequeue", "Dequeued {} from the front"}
                                         : StepLabel{3, "pop", "Popped {}"};
    const bool visits = moment.visited > (index > 0 ? steps.moments[index - 1].visited : 0);
    return {.label = moment.enters ? entered : left,
            .place = entry.place,
            .paint = visits ? Step::Paint::first : Step::Paint::none,
            .wayIn = entry.wayIn,
            .keepsFront = moment.enters};
}

std::vector<ContainerContents> StepReplay::nextToLeave(std::size_t most) const {
    using Kind = ContainerContents::Kind;
    const CheckedSteps::Moment moment = now();
    const std::size_t count = std::min<std::size_t>(most, moment.held);
    std::vector<ContainerContents> held;
    held.push_back({.kind = steps_->isQueue  ? Kind::queue
                            : steps_->isPath ? Kind::path
                                             : Kind::stack,
                    .places = std::vector<Place>(count),
                    .more = moment.held - count});
    std::uint32_t next = moment.next;
    for (Place& place : held.front().places) {
        place = steps_->entries[next].place;
        next = steps_->isQueue ? next + 1 : steps_->entries[next].below;
    }
    return held;
}

} // namespace clew
