#pragma once

#include "engine/vision/found_maze.hpp"

namespace clew {

/// The maze that a person sees in a picture, if it is drawn upright on a square grid.
///
/// It guesses in turn which colour is wall, where the maze lies and how fine its grid is, and takes the first
/// guess under which every wall and square is clear, and which looks like the picture when it is drawn. So a
/// picture that it cannot read is refused, and not misread.
std::optional<FoundMaze> findMaze(const Raster& raster);

} // namespace clew
