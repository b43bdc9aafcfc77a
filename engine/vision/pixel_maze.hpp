#pragma once

#include "engine/vision/found_maze.hpp"

namespace clew {

/// A block maze in which each dark pixel is wall, and so is all that lies outside their convex outline. A
/// light margin is trimmed, and a picture that was enlarged by a whole number is reduced. The ends are
/// coloured marks, or gaps in that outline. Throws FormatError.
FoundMaze mazeOfPixels(const Raster& raster);

} // namespace clew
