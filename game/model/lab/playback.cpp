#include "game/model/lab/playback.hpp"

#include "engine/solvers/solver.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

/// `searcher` is null for a generator.
std::int64_t paintClockOf(const Searcher* searcher, std::int64_t steps) {
    return searcher != nullptr ? searcher->visited() : steps;
}

} // namespace

Playback::Playback(std::unique_ptr<Stepper> stepper, Size size, const Progress& progress)
    : mostHeld_(stepper->heldCount()), paintings_(size), end_(std::move(stepper)) {
    // A copy takes some bytes a square, so a larger maze gets fewer of them.
    const auto most = static_cast<std::size_t>(std::clamp<std::int64_t>(10'000'000 / size.squares(), 2, 32));
    constexpr std::uint32_t latest = (1 << 28) - 1;
    const auto* const searcher = dynamic_cast<const Searcher*>(end_.get());
    keepCheckpoint(*end_, most);
    while (!end_->done()) {
        const Step step = end_->step();
        ++length_;
        mostHeld_ = std::max(mostHeld_, end_->heldCount());
        if (step.paint != Step::Paint::none && paintings_[step.place].number == 0) {
            const std::int64_t number = paintClockOf(searcher, length_);
            paintings_[step.place] = {static_cast<std::uint32_t>(std::min<std::int64_t>(number, latest)) &
                                          latest,
                                      step.paint == Step::Paint::second, step.wayIn.has_value(),
                                      indexOf(step.wayIn.value_or(Direction::up)) & 3U};
        }
        if ((length_ & (interval_ - 1)) == 0) keepCheckpoint(*end_, most);
        if (length_ % Stepper::slice == 0)
            progress(1 - std::exp(-static_cast<double>(length_) / static_cast<double>(size.squares())));
    }

    // Only now is it known which step was the last, so that step is taken again to get its StepReport.
    now_ = checkpoints_.front()->clone();
    for (report_ = reportBeforeFirstStep(*now_); position_ < length_; progress(1))
        windTo(length_, 8 * Stepper::slice);
    finalReport_ = report_;
    seek(0);
}

std::int64_t Playback::paintClock() const {
    return paintClockOf(dynamic_cast<const Searcher*>(now_.get()), position_);
}

std::int64_t Playback::lastPainting() const {
    return paintClockOf(dynamic_cast<const Searcher*>(end_.get()), length_);
}

void Playback::keepCheckpoint(const Stepper& stepper, std::size_t most) {
    if (checkpoints_.size() == most) {
        // The run's length is not known yet, so whenever there are too many checkpoints,
        // drop every second one.
        for (std::size_t i = 1; i < most; i += 2) checkpoints_[i].reset();
        std::erase(checkpoints_, nullptr);
        interval_ *= 2;
    }
    if (length_ % interval_ == 0) checkpoints_.push_back(stepper.clone());
}

bool Playback::seek(std::int64_t step, std::int64_t budget) {
    step = std::clamp<std::int64_t>(step, 0, length_);
    if (step == position_) return true;
    if (step == length_) {
        now_ = end_->clone();
        position_ = length_;
        report_ = finalReport_;
    } else {
        windTo(step, budget);
    }
    return position_ == step;
}

void Playback::windTo(std::int64_t step, std::int64_t budget) {
    // Start from a checkpoint before the step, because the step must be taken to get its report.
    const std::int64_t nearest = std::max<std::int64_t>(step - 1, 0) / interval_;
    if (step < position_ || nearest * interval_ > position_) {
        now_ = checkpoints_[static_cast<std::size_t>(nearest)]->clone();
        position_ = nearest * interval_;
    }
    if (const std::int64_t steps = std::min(step - position_, budget); steps > 0) {
        now_->run(steps - 1);
        report_ = takeStep(*now_);
        position_ += steps;
    } else {
        report_ = reportBeforeFirstStep(*now_);
    }
}

} // namespace clew
