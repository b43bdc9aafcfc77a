#pragma once

#include "engine/maze/grid.hpp"

#include <functional>

namespace clew {

/// Adds the shortest strips of squares that make `land` one piece, as far as `mayCross` lets it.
void joinIslands(Grid<Flag>& land, const std::function<bool(Square)>& mayCross);

} // namespace clew
