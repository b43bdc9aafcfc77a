#pragma once

#include "engine/vision/found_maze.hpp"

namespace clew {

/// The block maze that a picture shows on this grid, whose lines are blocks too if it has any. None if a
/// block is not clearly one thing or the other.
std::optional<FoundMaze> blocksOn(const Grid<PixelTone>& pixels, const Lattice& lattice);

} // namespace clew
