#pragma once

#include "engine/graph/graph_maze.hpp"
#include "engine/level/details.hpp"
#include "engine/maze/maze.hpp"

#include <optional>
#include <string>

namespace clew {

inline constexpr std::int64_t puzzleSquareLimit = 65'536;

/// A maze with its title, rules and pieces: all that one file holds.
struct Level {
    Maze maze;
    Details details = {};
    /// The walls of a round or hexagonal maze. `maze` then only numbers its cells and holds its ends.
    std::optional<GraphMaze> graph = {};

    /// Between the usual ends: opposite corners, or the rim and the chamber.
    static Level of(GraphMaze graph);

    bool operator==(const Level&) const = default;
    bool isPuzzle() const { return clew::isPuzzle(details); }
    /// A square that is walled in is floor all the same if it has a piece.
    bool isRock(Square square) const {
        return !graph && maze.isRock(square) && !details.pieces.contains(square);
    }
    /// Whether the ball could stand there.
    bool isPath(Square square) const {
        return graph ? graph->tiling().contains(square) : maze.isPath(square);
    }

    MazeGeometry geometry() const { return graph ? graph->geometry() : maze.size(); }
    /// "18 × 14", "12 × 9 hexagons" or "8 rings".
    std::string sizeText() const;
};

/// Takes away each piece that is outside the maze or inside a block.
void dropBuriedPieces(const Maze& maze, Pieces& pieces);

/// Takes away whatever would keep a level's file from being read: a piece on an end or in a block, a second
/// Minotaur, a portal with no twin, a peg with no thread, and the rival of a puzzle. A maze that can be no
/// puzzle loses all its pieces, and a round or hexagonal one loses its fog and its rival too.
void makeLawful(Level& level);

/// The same level, which must be no puzzle, in the other style. Where that doubles or halves distances, the
/// target and the pace follow.
Level restyled(const Level& level, Style style);

/// Names a level by what decides how it is played, so that a record outlives a new title but not an edit.
/// Stored records depend on it, so it must never change.
std::string fingerprintOf(const Level& level);

} // namespace clew
