#pragma once

#include "engine/vision/found_maze.hpp"

namespace clew {

/// The maze of thin walls that a picture shows on this grid. None if a wall or a square is not clearly one
/// thing or the other.
std::optional<FoundMaze> wallsOn(const Raster& raster, const Tones& tones, const Lattice& lattice);

} // namespace clew
