#pragma once

#include "engine/maze/maze.hpp"
#include "engine/progress.hpp"

#include <vector>

namespace clew {

/// The squares that a route from S entered by a wrong turn: the first move of each stretch that led
/// further from F. A different route of the same length has none.
std::vector<Square> wrongTurns(const Maze& maze, const Route& route,
                               const Progress& progress = ignoreProgress);

} // namespace clew
