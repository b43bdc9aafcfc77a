#pragma once

#include "engine/containers/stack.hpp"
#include "engine/solvers/solver.hpp"

#include <optional>
#include <span>

namespace clew {

/// The stack solver, but step 7 takes the neighbour nearest to the finish. In the fixed order it would
/// wander through every open room on its way.
std::unique_ptr<Solver> makeHintSolver(const Maze& maze, Ends ends);

/// The golden thread: the stack solver's path from the player to the finish.
///
/// It is kept for as long as the player follows it. Solving again from each new square could give a
/// different path each time, and lead in circles.
class Hint {
public:
    /// None if the finish cannot be reached from there.
    static std::optional<Hint> from(Square player, const Maze& maze,
                                    const Progress& progress = ignoreProgress);

    /// The moves that are left.
    std::span<const Direction> moves() const { return std::span(route_).subspan(followed_); }

    /// Shortens the thread if `move` follows it. False if it leaves the thread, which is then out of date.
    bool follow(Direction move);

private:
    explicit Hint(Route route) : route_(std::move(route)) {}

    Route route_;
    std::size_t followed_ = 0;
};

} // namespace clew
