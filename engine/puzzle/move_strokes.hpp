#pragma once

#include "engine/puzzle/board.hpp"
#include "engine/puzzle/move.hpp"

namespace clew {

/// One straight line of a drawing of moves, in squares from the maze's top-left corner.
struct MoveStroke {
    struct End {
        double x = 0;
        double y = 0;
    };

    End from;
    End to;
    bool passesUnder = false; ///< Of any bridge on its way.
};

/// A line through the squares where the moves stop, with an arrowhead on each move and two bars for each
/// wait. If they come back to a square, they all keep to the right, so that the lines there and back lie
/// apart.
std::vector<MoveStroke> strokesOf(const Board& board, Position from, std::span<const Move> moves);

} // namespace clew
