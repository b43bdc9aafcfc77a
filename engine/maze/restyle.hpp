#pragma once

#include "engine/maze/maze.hpp"

namespace clew {

/// The size that restyled() would give, for checking a limit first.
Size restyledSize(const Maze& maze, Style style);

/// The same maze in another style, with the same ends and the same connections.
///
/// In the block style every wall and post gets a square of its own, so C x R becomes 2C+1 x 2R+1. In
/// the wall style, a block maze that is laid out in that way shrinks back. Any other keeps its size,
/// and its blocks become rock.
Maze restyled(const Maze& maze, Style style);

/// Where a square goes when restyling turns a maze of one size into one of the other.
Square restyledSquare(Square square, Size before, Size after);

} // namespace clew
