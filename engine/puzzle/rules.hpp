#pragma once

#include "engine/puzzle/board.hpp"
#include "engine/puzzle/event.hpp"
#include "engine/puzzle/move.hpp"

// The rules of a turn. Play, undo, the searches, the animation and the exports all go through these.
//
// Each takes a `report`, which it calls with the kind and the place of every event.

namespace clew {

/// A Board, or a MarkedBoard, which gives the same answers sooner.
template <class Type>
concept AnyBoard = std::derived_from<Type, Board>;

/// The report of a search, which compiles to nothing.
inline constexpr auto ignoreEvents = [](Event::Kind, Place) {};

/// The piece that the ball has stopped on acts.
void setOffPiece(const Board& board, Position& now, const auto& report) {
    const Board::Floor& floor = board[now.player];
    switch (floor.behaviour) {
    case Behaviour::turnsOn:
        if (!now.switches.has(floor.whichSwitch)) report(Event::Kind::tookKey, now.player);
        now.switches = now.switches.with(floor.whichSwitch);
        break;
    case Behaviour::toggles:
        now.switches = now.switches.toggled(floor.whichSwitch);
        report(Event::Kind::pulledLever, now.player);
        break;
    case Behaviour::teleports:
        now.player = floor.twin;
        now.thread = {}; // it is cut, and a new one starts here
        report(Event::Kind::wentThrough, now.player);
        break;
    default: break;
    }
}

struct BallStep {
    Obstacle obstacle;
    Place to = {}; ///< Unless a wall is in the way.
};

/// Where one step would take the ball: to the next square or, over bridges, to the first one beyond them.
BallStep ballStep(const AnyBoard auto& board, const Position& now, Direction side) {
    Place to = now.player;
    do {
        if (!board.playerMayGo(to, side, now)) return {Obstacle::wall};
        to = board.next(to, side);
    } while (board.isBridge(to));

    if (board.threadLinks() == 0 || now.thread.isWoundInBy(side)) return {Obstacle::none, to};
    if (board.hasThreadOn(to, now)) return {Obstacle::thread, to};
    if (now.thread.links() == board.threadLinks()) return {Obstacle::noLinksLeft, to};
    if (to == board.finish() && board.pegsLeft(now) > 0) return {Obstacle::pegsLeft, to};
    return {Obstacle::none, to};
}

/// The first half of a turn: the player moves or waits.
TurnEnding moveBall(const AnyBoard auto& board, Position& now, Move move, const auto& report) {
    if (!move) return board.hasMinotaur() ? TurnEnding::goesOn : TurnEnding::noMove;
    BallStep step = ballStep(board, now, *move);
    if (step.obstacle != Obstacle::none) return TurnEnding::noMove;

    // A whole slide is one move.
    while (step.obstacle == Obstacle::none) {
        const bool windsIn = now.thread.isWoundInBy(*move);
        if (windsIn) now.thread.windIn();
        if (!windsIn && board.threadLinks() > 0) now.thread.lay(*move);
        do {
            now.player = board.next(now.player, *move);
            report(windsIn ? Event::Kind::woundIn : Event::Kind::rolled, now.player);
        } while (now.player != step.to);
        if (now.player == now.minotaur) return TurnEnding::caught;
        if (board[now.player].behaviour != Behaviour::slippery) break;
        step = ballStep(board, now, *move);
    }

    if (now.player == board.finish()) return TurnEnding::won;
    setOffPiece(board, now, report);
    return TurnEnding::goesOn;
}

/// He steps left or right towards the ball if he can. If he cannot, he steps up or down towards it. Otherwise
/// he stays.
Place minotaurStep(const AnyBoard auto& board, const Position& now) {
    const Square gap = board.squareOf(now.player) - board.squareOf(now.minotaur);
    const Direction sideways = gap.column > 0 ? Direction::right : Direction::left;
    const Direction upOrDown = gap.row > 0 ? Direction::down : Direction::up;
    const auto mayGo = [&](Direction side) {
        return board.minotaurMayGo(side, now) &&
               !(board.hasThreadOn(board.next(now.minotaur, side), now) && board.threadStopsMinotaur());
    };
    if (gap.column != 0 && mayGo(sideways)) return board.next(now.minotaur, sideways);
    if (gap.row != 0 && mayGo(upOrDown)) return board.next(now.minotaur, upOrDown);
    return now.minotaur;
}

/// Whether he would stay where he is if the ball did.
inline bool minotaurIsStuck(const Board& board, const Position& now) {
    return board.hasMinotaur() && now.minotaur != now.player && minotaurStep(board, now) == now.minotaur;
}

/// The second half: the Minotaur takes two steps.
TurnEnding moveMinotaur(const AnyBoard auto& board, Position& now, const auto& report) {
    for (int step = 0; step < 2 && now.minotaur != now.player; ++step) {
        const Place to = minotaurStep(board, now);
        if (to == now.minotaur) {
            report(Event::Kind::minotaurWasBlocked, to);
            break;
        }
        now.minotaur = to;
        report(Event::Kind::minotaurStepped, to);
    }
    return now.minotaur == now.player ? TurnEnding::caught : TurnEnding::goesOn;
}

/// A whole turn.
template <class Report = decltype(ignoreEvents)>
TurnResult advance(const AnyBoard auto& board, Position now, Move move, const Report& report = ignoreEvents) {
    TurnEnding ending = moveBall(board, now, move, report);
    if (ending == TurnEnding::goesOn && board.hasMinotaur()) ending = moveMinotaur(board, now, report);
    if (ending == TurnEnding::caught) report(Event::Kind::caught, now.player);
    if (ending == TurnEnding::won) report(Event::Kind::won, now.player);
    return {ending, now};
}

/// The same, with its events in a list.
Turn playTurn(const Board& board, const Position& from, Move move);

} // namespace clew
