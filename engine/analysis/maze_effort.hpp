#pragma once

#include "engine/analysis/effort.hpp"
#include "engine/maze/maze.hpp"

namespace clew {

/// What the plain player makes of a maze whose shortest route has `par` steps. In blocks, two steps are one
/// of its moves, so a maze rates the same in both styles.
Effort effortOf(const Maze& maze, std::size_t par);

} // namespace clew
