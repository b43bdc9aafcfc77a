#pragma once

#include "engine/level/level.hpp"

#include <cstdint>

namespace clew {

/// What a new maze, or the new part of a resized one, is made of.
enum class Ground : std::uint8_t { floor, rock };

/// A maze to start drawing on. A block maze gets a solid border if it has room for one.
Maze blankMaze(Size size, Style style, Ground ground);

GraphMaze blankGraph(const GridShape& shape, Ground ground);

/// Open floor of the same size and style, with the ends where they were and no pieces.
Level cleared(const Level& level);

/// The level's title, rules and pieces, on another maze.
Level withMaze(const Level& level, Maze maze);

/// The same, on a maze of any grid that has just been generated. Bridges belong to the weave that they were
/// made for, and a new weave takes the place of a puzzle.
Level withGenerated(const Level& level, Level generated);

/// The length that a thread begins with: enough to cross a small maze, and quick to search in any.
int firstThreadFor(Size size);
/// With 0 links there is none, and the pegs go too. A thread sends a rival away.
Level withThread(Level level, int links);

/// How far a resize moves the drawing. `anchor` is the part that stays put: 0, 1 or 2 across and down.
Square resizeOffset(Size from, Size to, Square anchor);

/// The drawing moved by `offset` on ground of a new size. An end that falls outside is brought in.
Level resized(const Level& level, Size size, Square offset, Ground ground);

/// Puts the ends on path squares, and apart if there is more than one square.
void settleEnds(Maze& maze);

/// Every edit ends with this. It makes the level valid, and a block maze that was walled all round stays so,
/// except where an end stands in the wall.
/// The first peg brings a thread with it.
Level tidied(const Maze& before, Level edited);

} // namespace clew
