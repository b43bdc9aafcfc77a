#pragma once

#include "engine/solvers/solver.hpp"

#include <memory>
#include <optional>
#include <span>
#include <vector>

// The hint of a plain maze. The game first shows the stack solver's path (the loose route), and then
// straightens it into a shortest one (the taut route).

namespace clew {

/// The stack solver, except that step 7 takes the neighbour nearest to the finish.
/// With the usual order of up, right, down and left, it would wander through every open room on its way.
std::unique_ptr<Solver> makeHintSolver(const Maze& maze, Ends ends);

/// That solver's path to the finish. None if there is no path.
std::optional<Route> looseRoute(const Maze& maze, Square from, const Progress& progress = ignoreProgress);

/// Of the shortest ways to the finish, one with the fewest bends. None if there is no path.
std::optional<Route> tautRoute(const Maze& maze, Square from, const Progress& progress = ignoreProgress);

/// A stretch over which the loose and the taut route differ, from where they part to where they meet again.
struct Slack {
    Square from;
    Route loose;
    Route taut;
};

/// Every such stretch. Both routes must lead from `from` to the same square, and neither may cross itself.
std::vector<Slack> slackBetween(Square from, const Route& loose, const Route& taut);

/// How many of `moves` a hint for one choice shows: those up to the first junction, and two more.
/// If that ends inside an open room, it goes on to the room's exit.
std::size_t movesThroughChoice(const Maze& maze, Square from, std::span<const Direction> moves);

} // namespace clew
