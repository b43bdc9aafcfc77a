#pragma once

#include "engine/puzzle/rules.hpp"

namespace clew {

/// One stop of a solution, for drawing it. A solution may stop on a square many times, so each stop there has
/// a place of its own in it. A line from each to the next can then be followed.
struct Waypoint {
    double x = 0; ///< In squares from the maze's top-left corner.
    double y = 0;
    double room = 1; ///< The width that it has to itself, in squares.
    int number =
        0; ///< Of the move that ends here, from 1. It is 0 for the beginning, and for the way into a portal.
    bool waits = false;
    bool byPortal = false; ///< No line leads here.
};

/// From `from`, which is the first.
std::vector<Waypoint> waypointsOf(const Board& board, Position from, std::span<const Move> moves);

} // namespace clew
