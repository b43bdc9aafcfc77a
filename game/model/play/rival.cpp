#include "game/model/play/rival.hpp"

namespace clew {

Rival::Rival(const Maze& maze, const SolverKind& kind, double pace)
    : solver_(kind.make(maze, endsOf(maze))), pace_(pace), visited_(maze.size()),
      position_(maze.layout().placeOf(maze.start())), finish_(maze.layout().placeOf(maze.finish())) {}

void Rival::runToEnd() {
    while (!stopped()) step();
}

void Rival::advanceTo(double seconds) {
    while (!stopped() && static_cast<double>(steps_ + 1) <= seconds * pace_) step();
}

void Rival::step() {
    const Step step = solver_->step();
    ++steps_;
    position_ = step.backTo.value_or(step.place);
    if (step.paint != Step::Paint::none) visited_[step.place] = Flag::yes;
    // A fill goes on past F, but the race ends there. A second search begins on F, which is not arriving.
    arrived_ =
        solver_->outcome() == Outcome::found || (step.place == finish_ && step.paint == Step::Paint::first);
}

} // namespace clew
