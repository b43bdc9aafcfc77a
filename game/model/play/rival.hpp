#pragma once

#include "engine/solvers/catalogue.hpp"

#include <memory>
#include <optional>

namespace clew {

/// A solver of the engine, stepping at a steady pace for the player to race.
class Rival {
public:
    Rival(const Maze& maze, const SolverKind& kind, double pace);

    void runToEnd();
    /// Takes the steps that are due this many seconds into the race.
    void advanceTo(double seconds);

    bool stopped() const { return arrived_ || solver_->done(); }
    bool arrived() const { return arrived_; }
    Square position() const { return visited_.layout().squareOf(position_); }
    bool hasVisited(Square square) const { return visited_[square] == Flag::yes; }
    std::int64_t steps() const { return steps_; }

private:
    void step();

    std::unique_ptr<Solver> solver_;
    double pace_;
    Grid<Flag> visited_;
    Place position_;
    Place finish_;
    std::int64_t steps_ = 0;
    bool arrived_ = false;
};

} // namespace clew
