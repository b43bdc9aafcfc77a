#pragma once

#include "engine/graph/tiling.hpp"

// The keyboard's cursor in a round or hexagonal maze, where a cell has more sides than there are arrows.

namespace clew {

/// The side whose neighbour lies most nearly that way on screen. Null if none does.
const CellSide* sideForArrow(const Tiling& tiling, Square cell, Direction arrow);

/// Counts clockwise, from the top, round and round the sides that have a neighbour.
const CellSide& sideAfterTurns(const Tiling& tiling, Square cell, int turns);

} // namespace clew
