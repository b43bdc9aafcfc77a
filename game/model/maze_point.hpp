#pragma once

#include "engine/maze/square.hpp"

#include <cmath>

namespace clew {

/// A point of the maze, in squares from its top-left corner. The middle of square (0, 0) is (0.5, 0.5).
struct MazePoint {
    double x = 0;
    double y = 0;

    static MazePoint middleOf(Square square) { return {square.column + 0.5, square.row + 0.5}; }
    Square square() const { return {static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))}; }
};

} // namespace clew
