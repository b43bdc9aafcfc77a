#pragma once

#include "engine/puzzle/found_positions.hpp"
#include "engine/puzzle/rules.hpp"

namespace clew {

/// Plays all five moves from a position with the Minotaur, more quickly than five calls of advance(). It
/// knows no rule itself.
///
/// It saves work in two ways. Where the ball goes does not depend on where he stands, so that half of a turn
/// is worked out once and looked up. And several turns lead to the same position before he moves, so his
/// reply is worked out only for the first.
class TurnTable {
public:
    explicit TurnTable(const Board& board)
        : rolls_(board.stateLayout().ballStates()), answered_(board.stateLayout()) {}

    /// Calls `reach` with the position after each safe move, in the order of everyMove. It may leave out one
    /// that it has given before. It stops at a move that wins, and returns that.
    std::optional<Move> playEveryMove(const Board& board, PackedPosition from, const auto& reach) {
        const StateLayout layout = board.stateLayout(); // a copy, which no write to a table can change
        Rolls& rolls = rolls_[layout.ballStateOf(from)];
        if (rolls.possible == 0) rolls = rollsFrom(board, layout.unpack(from));
        const Place minotaur = layout.minotaurIn(from);

        // The moves that are worth playing are gathered as bits, since a branch for each would be guessed
        // wrongly.
        unsigned wanted = rolls.needRules;
        for (unsigned move = 0; move < everyMove.size(); ++move)
            wanted |= unsigned{!answered_.has(layout.withMinotaur(rolls.end(move), minotaur))} << move;

        for (wanted &= rolls.possible; wanted != 0; wanted &= wanted - 1) {
            const auto move = static_cast<unsigned>(std::countr_zero(wanted));
            if ((rolls.needRules >> move & 1U) != 0) {
                const TurnResult turn = advance(board, layout.unpack(from), everyMove[move]);
                if (turn.ending == TurnEnding::won) return everyMove[move];
                if (turn.ending == TurnEnding::goesOn) reach(layout.pack(turn.next));
                continue;
            }
            answered_.add(layout.withMinotaur(rolls.end(move), minotaur));
            Position now{layout.playerIn(rolls.end(move)), minotaur, rolls.switches};
            if (moveMinotaur(board, now, ignoreEvents) == TurnEnding::goesOn)
                reach(layout.withMinotaur(rolls.end(move), now.minotaur));
        }
        return std::nullopt;
    }

private:
    /// What each move does to the ball, with the Minotaur off the board.
    struct Rolls {
        std::array<std::uint32_t, everyMove.size()>
            ends{}; ///< Packed. With a bit for every position, each fits in 32 bits.
        Switches switches;
        std::uint8_t possible =
            0; ///< A bit for each move. The wait is always one, so 0 means that this is not filled in yet.
               /// A bit for each move that wins, sets a switch, or passes a square on which he could be met.
        std::uint8_t needRules = 0;

        PackedPosition end(unsigned move) const { return PackedPosition{ends[move]}; }
    };

    static Rolls rollsFrom(const Board& board, Position from) {
        Rolls rolls{.switches = from.switches};
        for (unsigned move = 0; move < everyMove.size(); ++move) {
            Position now{from.player, nowhereOnBoard, from.switches};
            int squares = 0;
            const TurnEnding ending = moveBall(board, now, everyMove[move], [&](Event::Kind kind, Place) {
                squares += int{Event{kind, {}}.movesBall()};
            });
            rolls.ends[move] = static_cast<std::uint32_t>(board.stateLayout().pack(now));
            rolls.possible |= static_cast<std::uint8_t>(unsigned{ending != TurnEnding::noMove} << move);
            rolls.needRules |= static_cast<std::uint8_t>(
                unsigned{ending == TurnEnding::won || squares > 1 || now.switches != from.switches} << move);
        }
        return rolls;
    }

    std::vector<Rolls> rolls_;
    PositionBits answered_; ///< The positions, between the ball's move and his, whose reply has been given.
};

} // namespace clew
