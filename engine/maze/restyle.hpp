#pragma once

#include "engine/maze/maze.hpp"

namespace clew {

/// The size that restyled() would give, for checking a limit first.
Size restyledSize(const Maze& maze, Style style);

/// The same maze in another style, with the same ends and the same connections.
///
/// To blocks, every wall and post gets a square of its own, so C x R becomes 2C+1 x 2R+1. To walls, a maze
/// of that very shape shrinks back, and any other keeps its size, with its blocks as rock.
Maze restyled(const Maze& maze, Style style);

/// Where a square goes when restyling turns a maze of one size into one of the other.
Square restyledSquare(Square square, Size before, Size after);

} // namespace clew
