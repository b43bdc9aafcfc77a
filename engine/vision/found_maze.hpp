#pragma once

#include "engine/maze/maze.hpp"
#include "engine/vision/lattice.hpp"

namespace clew {

/// A maze that was found in a picture, and where it lies there.
struct FoundMaze {
    Maze maze;
    GridLines across; ///< The sides of its squares.
    GridLines down;
    double mismatch = 0;   ///< See mismatchOf().
    int gaps = 0;          ///< In its outer wall.
    bool isClosed = false; ///< It has such a wall, with at most three gaps.
    bool isEven = true;    ///< Its walls and corridors are of one width, if it is of blocks.
    bool isMarked = false; ///< Its ends are marked.
    bool hasEnds = true;   ///< If not, the user must say where they are.
};

} // namespace clew
