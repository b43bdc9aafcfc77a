#pragma once

#include "engine/maze/maze.hpp"

#include <optional>

// The moves that the mouse asks for.

namespace clew {

/// The moves along a row or a column. None if the squares are not in line, or a wall is between them.
std::optional<Route> straightRoute(const Maze& maze, Square from, Square to);

/// The moves of a ball that is pulled towards `target`. Each brings it nearer, so it slides along a wall
/// but never goes looking for a way round.
Route pulledRoute(const Maze& maze, Square from, Square target);

} // namespace clew
