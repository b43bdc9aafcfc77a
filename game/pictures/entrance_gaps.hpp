#pragma once

#include "engine/level/level.hpp"

#include <optional>

namespace clew {

/// The squares that are left as bare paper: all rock between thin walls, and blocks that lie outside a
/// shape's own wall.
Grid<Flag> blankSquaresOf(const Level& level);

/// A gap in the outline, in the `out` side of `last`. That is an end, or the one block between an end and the
/// outside.
struct EntranceGap {
    Square last;
    Direction out;
};

/// None unless a straight line leads from the end over bare paper to the margin.
std::optional<EntranceGap> entranceGapAt(const Maze& maze, const Grid<Flag>& blank, Square end);

/// The gaps that a maze is printed with.
struct Entrances {
    Grid<Flag> blank;
    std::optional<EntranceGap> in;
    std::optional<EntranceGap> out;

    Entrances(const Level& level, bool wantsGaps);
};

} // namespace clew
