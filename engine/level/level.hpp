#pragma once

#include "engine/level/details.hpp"
#include "engine/maze/maze.hpp"

#include <string>

namespace clew {

/// A maze with its title, rules and pieces: all that one file holds.
struct Level {
    Maze maze;
    Details details = {};

    bool operator==(const Level&) const = default;
};

/// Takes away each piece that is outside the maze or inside a block.
void dropBuriedPieces(const Maze& maze, Pieces& pieces);

/// The same level in the other style. Where that doubles or halves distances, the target and the pace follow.
Level restyled(const Level& level, Style style);

/// Names a level by what decides how it is played, so that a record outlives a new title but not an edit.
/// Stored records depend on it, so it must never change.
std::string fingerprintOf(const Level& level);

} // namespace clew
