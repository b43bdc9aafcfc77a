#include "engine/puzzle/rules.hpp"

namespace clew {

Turn playTurn(const Board& board, const Position& from, Move move) {
    Turn turn;
    const auto note = [&](Event::Kind kind, Place place) {
        turn.events.push_back({kind, board.squareOf(place), board[place].piece});
    };
    static_cast<TurnResult&>(turn) = advance(board, from, move, note);

    const bool hasSlid =
        turn.ending == TurnEnding::goesOn && board[turn.next.player].behaviour == Behaviour::slippery;
    if (move && (turn.ending == TurnEnding::noMove || hasSlid))
        turn.obstacle = ballStep(board, turn.next, *move).obstacle;

    if (!turn.events.empty() && turn.events.back().kind == Event::Kind::minotaurWasBlocked) {
        Position unfenced = turn.next;
        unfenced.thread = {};
        if (const Place wanted = minotaurStep(board, unfenced); wanted != unfenced.minotaur)
            note(Event::Kind::minotaurWasFenced, wanted);
    }
    return turn;
}

} // namespace clew
