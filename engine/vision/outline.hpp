#pragma once

#include "engine/vision/found_maze.hpp"

namespace clew {

/// Of a block maze: counts the gaps in its border.
void surveyBorder(FoundMaze& found);

/// Gives `found` the thin walls of `padded`, which has a square more on every side. What is outside a shaped
/// maze becomes rock, so that no route goes round it. The ends are its two gaps, or else its first and last
/// squares.
void cutToOutline(const Maze& padded, FoundMaze& found);

/// Whether its floor is nearly all in one or two parts. That of a chessboard or a QR code is not.
bool hangsTogether(const Maze& maze);

} // namespace clew
