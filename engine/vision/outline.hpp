#pragma once

#include "engine/vision/found_maze.hpp"

namespace clew {

/// An opening in a maze's outer wall, on the `out` side of a square.
struct Gap {
    Square square;
    Direction out;
};

struct Outline {
    Grid<Flag> outside; ///< Of the padded maze.
    std::vector<Gap> gaps;
};

/// Of a block maze: counts the gaps in its border, and gives the middle of each if it is closed.
std::vector<Gap> surveyBorder(FoundMaze& found);

/// Gives `found` the thin walls of `padded`, which has a square more on every side. What is outside a shaped
/// maze becomes rock, so that no route goes round it, and its ends become its first and last squares.
Outline cutToOutline(const Maze& padded, FoundMaze& found);

/// Whether its floor is nearly all in one or two parts. That of a chessboard or a QR code is not.
bool isMostlyConnected(const Maze& maze);

} // namespace clew
