#pragma once

#include "engine/maze/maze.hpp"

#include <optional>
#include <utility>

namespace clew {

/// The start and finish of a block maze that marks neither: the middles of the two gaps in its border, or
/// else its first and last path squares. None if it is all wall.
std::optional<std::pair<Square, Square>> unmarkedEnds(const Grid<Tile>& tiles);

/// The middle of the border's only gap, apart from any that `mark` is in. None if there is not just one.
std::optional<Square> onlyOtherGap(Grid<Tile> tiles, Square mark);

} // namespace clew
