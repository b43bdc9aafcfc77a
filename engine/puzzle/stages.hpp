#pragma once

#include "engine/puzzle/board.hpp"
#include "engine/puzzle/move.hpp"

#include <string_view>

namespace clew {

/// A part of a win that ends when something lasting has been achieved.
struct Stage {
    /// Where one turn achieves several, the first of these names the stage.
    enum class Goal : std::uint8_t {
        finish,
        key,
        lever,
        portal,
        peg,
        fence,  ///< The thread holds the Minotaur, alone or with a wall.
        trap,   ///< Something else holds him.
        layOut, ///< The next step winds the thread in.
        square  ///< Only a place on the way, which divides a long stretch.
    };

    Goal goal;
    std::string_view sentence; ///< Such as "Get him stuck behind this wall".
    Square subject;            ///< What "this" or "here" is: his square, a piece's, or the ball's.
    Sides barred;              ///< For a fence or a trap: the sides of his square that he would go through.
    Position from;
    Position to;
    Moves moves;

    /// Whether a player who went another way has achieved it too.
    bool isAchievedIn(const Board& board, const Position& now) const;
};

/// The moves must be a win from that position. Together the stages have all of them, in order.
std::vector<Stage> stagesOf(const Board& board, const Position& from, std::span<const Move> moves);

} // namespace clew
