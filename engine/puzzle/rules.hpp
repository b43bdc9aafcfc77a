#pragma once

#include "engine/puzzle/board.hpp"
#include "engine/puzzle/move.hpp"

// The rules of a turn. Play, undo, the searches, the animation and the exports all go through advance().

namespace clew {

struct TurnResult {
    enum class Ending : std::uint8_t { noMove, goesOn, caught, won };

    Ending ending = Ending::noMove;
    Position next;
    Cell arrival{};                      ///< Where the player's straight line ended, before any portal.
    Piece setOff = Piece::none;          ///< The new key, the lever or the portal that acted there.
    std::array<Cell, 2> minotaurSteps{}; ///< Where he stood after each.
};

/// Sideways if that brings him nearer and is open, else up or down if that does and is, else nowhere.
inline Cell minotaurStep(const Board& board, Position position) {
    const Square gap = board.squareOf(position.player) - board.squareOf(position.minotaur);
    const Direction sideways = gap.column > 0 ? Direction::right : Direction::left;
    const Direction upOrDown = gap.row > 0 ? Direction::down : Direction::up;
    if (gap.column != 0 && board.minotaurMayGo(position.minotaur, sideways, position))
        return board.next(position.minotaur, sideways);
    if (gap.row != 0 && board.minotaurMayGo(position.minotaur, upOrDown, position))
        return board.next(position.minotaur, upOrDown);
    return position.minotaur;
}

/// Lets the square that the player has arrived on act, and returns its piece if it did.
inline Piece setOffPiece(const Board& board, Position& position) {
    const Piece piece = board.pieceOn(position.player);
    if (piece == Piece::none) return piece;
    const Behaviour behaviour = board.behaviourOn(position.player);
    const Switch which = board.switchOn(position.player);
    if (behaviour == Behaviour::toggles ||
        (behaviour == Behaviour::turnsOn && !position.switches.has(which))) {
        position.switches = position.switches.toggled(which);
    } else if (behaviour == Behaviour::teleports) {
        position.player = board.twinOf(position.player);
    } else {
        return Piece::none;
    }
    return piece;
}

inline TurnResult advance(const Board& board, Position from, Move move) {
    using Ending = TurnResult::Ending;
    TurnResult turn{.next = from, .arrival = from.player, .minotaurSteps = {from.minotaur, from.minotaur}};
    Position& now = turn.next;
    const auto isCaught = [&] { return board.hasMinotaur() && now.player == now.minotaur; };

    // 1. The player moves or waits. A whole slide is one move.
    if (move ? !board.playerMayGo(now.player, *move, now) : !board.hasMinotaur()) return turn;
    if (move) {
        do {
            now.player = board.next(now.player, *move);
        } while (board.behaviourOn(now.player) == Behaviour::slippery && !isCaught() &&
                 board.playerMayGo(now.player, *move, now));
        turn.arrival = now.player;

        // 2. Touching the Minotaur is being caught. Otherwise, arriving on F wins at once.
        if (isCaught() || now.player == board.finish()) {
            turn.ending = isCaught() ? Ending::caught : Ending::won;
            return turn;
        }

        // 3. The square arrived on acts.
        turn.setOff = setOffPiece(board, now);
    }

    // 4. The Minotaur takes two steps.
    if (board.hasMinotaur()) {
        for (Cell& step : turn.minotaurSteps) step = now.minotaur = minotaurStep(board, now);
    }
    turn.ending = isCaught() ? Ending::caught : Ending::goesOn;
    return turn;
}

} // namespace clew
