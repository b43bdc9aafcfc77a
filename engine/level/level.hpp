#pragma once

#include "engine/level/details.hpp"
#include "engine/maze/maze.hpp"

#include <string>

namespace clew {

inline constexpr std::int64_t puzzleSquareLimit = 65'536;

/// A maze with its title, rules and pieces: all that one file holds.
struct Level {
    Maze maze;
    Details details = {};

    bool operator==(const Level&) const = default;
    bool isPuzzle() const { return clew::isPuzzle(details); }
    /// A square that is walled in is floor all the same if it has a piece.
    bool isRock(Square square) const { return maze.isRock(square) && !details.pieces.contains(square); }
};

/// Takes away each piece that is outside the maze or inside a block.
void dropBuriedPieces(const Maze& maze, Pieces& pieces);

/// Takes away whatever would keep a level's file from being read: a piece on an end or in a block, a second
/// Minotaur, a portal with no twin, a peg with no thread, and the rival of a puzzle. A maze that can be no
/// puzzle loses all its pieces.
void makeLawful(Level& level);

/// The same level, which must be no puzzle, in the other style. Where that doubles or halves distances, the
/// target and the pace follow.
Level restyled(const Level& level, Style style);

/// Names a level by what decides how it is played, so that a record outlives a new title but not an edit.
/// Stored records depend on it, so it must never change.
std::string fingerprintOf(const Level& level);

} // namespace clew
