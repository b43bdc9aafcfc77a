#pragma once

#include "engine/level/level.hpp"
#include "engine/puzzle/move.hpp"

namespace clew {

/// One way out of a square or a cell, as far as walls and bridges tell.
struct Way {
    Move move;
    Square to;
    MazePoint heading; ///< On screen. Its length is 1.
    bool keepsColumn = false;
    Area bridges = {}; ///< Those that it crosses, or goes under.
};

std::vector<Way> waysFrom(const Level& level, Square square);

/// Null if every way leads more across that heading than along it, or away. Of two that are equally near,
/// it takes in a corridor the one that does not lead to `before`. Elsewhere it keeps to the column, so that
/// Up takes back Down.
const Way* wayNearest(std::span<const Way> ways, MazePoint heading, Square before);

/// Which key takes each way out of a round or hexagonal cell, which may have more ways than there are arrows.
struct KeyedWays {
    static constexpr std::size_t mostOthers = 2;

    std::array<Move, directions.size()> byArrow = {}; ///< A wait, where that arrow has no way.
    std::vector<Way> others = {};                     ///< No arrow takes these.
    /// The ways that the arrow nearest to them does not take, each with the arrow that does.
    std::vector<std::pair<Way, Direction>> surprises = {};

    /// The ball has come to `cell` from `before`.
    static KeyedWays from(const Level& level, Square cell, Square before);
};

} // namespace clew
