#pragma once

#include "engine/graph/tiling.hpp"

namespace clew {

/// What one character stands for, in the file of a round or hexagonal maze.
struct Slot {
    char closed = ' '; ///< With no wall, this is what is always there, such as a post.
    char open = ' ';
    std::optional<WallNumber> wall = {};
    std::optional<Square> cell = {};
    bool isMiddle = false; ///< Of its cell, where a mark is written.
};

/// The lines of such a file. Hexagons are drawn as they stand. Rings are cut at the top and unrolled, with
/// the rim first. No line begins with a space that could be a wall, so a line's indent means nothing.
std::vector<std::vector<Slot>> slotsOf(const Tiling& tiling);

} // namespace clew
