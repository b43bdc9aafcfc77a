#pragma once

#include "engine/analysis/maze_figures.hpp"
#include "engine/level/level.hpp"
#include "engine/progress.hpp"

namespace clew {

Analysis analyse(const Maze& maze, const Progress& progress = ignoreProgress);

/// The same for a level. A square that a portal leads to counts as reachable, and the two ways across a
/// bridge do not meet in a loop. Other pieces are ignored.
Analysis analyse(const Level& level, const Progress& progress = ignoreProgress);

/// The squares that are connected to `origin`.
Grid<Flag> reachableFrom(const Maze& maze, Square origin);

} // namespace clew
