#pragma once

#include "engine/vision/found_maze.hpp"

namespace clew {

/// The maze that a picture shows on this grid. None if any wall or square is not clearly one thing or the
/// other.
std::optional<FoundMaze> mazeOn(const Grid<PixelTone>& pixels, const Lattice& lattice);

} // namespace clew
