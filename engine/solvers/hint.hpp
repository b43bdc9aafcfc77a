#pragma once

#include "engine/solvers/solver.hpp"

#include <memory>
#include <optional>
#include <span>
#include <vector>

// The golden thread. The stack solver lays it, and then it is pulled taut.

namespace clew {

/// The stack solver, but step 7 takes the neighbour nearest to the finish. In the fixed order it would
/// wander through every open room on its way.
std::unique_ptr<Solver> makeHintSolver(const Maze& maze, Ends ends);

/// That solver's path to the finish. None if there is no path.
std::optional<Route> looseRoute(const Maze& maze, Square from, const Progress& progress = ignoreProgress);

/// Of the shortest ways to the finish, one with the fewest bends. None if there is no path.
std::optional<Route> tautRoute(const Maze& maze, Square from, const Progress& progress = ignoreProgress);

/// A stretch where two routes part, until they meet again.
struct Slack {
    Square from;
    Route loose;
    Route taut;
};

/// Both routes lead from `from` to one square, and neither crosses itself.
std::vector<Slack> slackBetween(Square from, const Route& loose, const Route& taut);

/// How many of the moves it takes to show the next choice: to the first square that has one, two moves on,
/// and from an open room, out by its exit.
std::size_t movesThroughChoice(const Maze& maze, Square from, std::span<const Direction> moves);

} // namespace clew
