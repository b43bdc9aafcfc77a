#pragma once

#include "engine/analysis/maze_figures.hpp"
#include "engine/level/level.hpp"

namespace clew {

/// Of a round or hexagonal level. A cell that is walled in counts as unreachable, since there is no rock.
Analysis analyseGraph(const Level& level);

/// The cells that are connected to `origin`.
Grid<Flag> reachableFrom(const GraphMaze& maze, Square origin);

} // namespace clew
