#pragma once

#include "engine/maze/maze.hpp"

#include <functional>
#include <optional>

namespace clew {

// The many moves that one click, drag or running key asks for.

using SquareTest = std::function<bool(Square)>;

/// The moves to a square that takes no choice to reach: straight along a row or a column, across open floor,
/// or round the corners of a corridor. The way must be all `known`.
std::optional<Route> routeWithoutChoice(const Maze& maze, Square from, Square to, const SquareTest& known);

/// The fewest moves to a square by a `known` way, if that is no more than `most`, which must be small.
std::optional<Route> shortRoute(const Maze& maze, Square from, Square to, std::size_t most,
                                const SquareTest& known);

/// The moves of a ball that is pulled towards `target`. Each brings it nearer, so it slides along a wall
/// but never goes looking for a way round.
Route pulledRoute(const Maze& maze, Square from, Square target);

/// Where a runner goes on from a square that it entered `heading`. It follows a corridor and crosses a room,
/// and stops at a junction, by a door, and in line with a turning or with anything that is `worthStopping`
/// for. So a shortest route can always be run.
std::optional<Direction> runningWay(const Maze& maze, Square square, Direction heading,
                                    const SquareTest& worthStopping);

} // namespace clew
