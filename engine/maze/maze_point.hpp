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

    MazePoint operator+(MazePoint offset) const { return {x + offset.x, y + offset.y}; }
    MazePoint operator-(MazePoint origin) const { return {x - origin.x, y - origin.y}; }
    MazePoint operator*(double factor) const { return {x * factor, y * factor}; }
    double dot(MazePoint other) const { return x * other.x + y * other.y; }
    /// Positive if `other` lies clockwise of this, as both are seen from (0, 0).
    double cross(MazePoint other) const { return x * other.y - y * other.x; }
    double length() const { return std::sqrt(dot(*this)); }
};

/// A step of 1 that way.
inline MazePoint headingOf(Direction direction) {
    const Square step = next({}, direction);
    return {1.0 * step.column, 1.0 * step.row};
}

/// Sideways, if it is as near as up or down.
inline Direction directionNearest(MazePoint heading) {
    if (std::abs(heading.x) >= std::abs(heading.y)) return heading.x > 0 ? Direction::right : Direction::left;
    return heading.y > 0 ? Direction::down : Direction::up;
}

} // namespace clew
