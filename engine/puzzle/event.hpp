#pragma once

#include "engine/level/kinds.hpp"
#include "engine/puzzle/position.hpp"

namespace clew {

/// One thing that happens in a turn. Animation, sound, hints and printed answers read these, and never
/// compare positions.
struct Event {
    enum class Kind : std::uint8_t {
        rolled,  ///< The ball has come onto the square. A slide has one for each, and so has a bridge.
        woundIn, ///< The same, back along the thread.
        tookKey,
        pulledLever,
        wentThrough, ///< The square is the far end of the portal.
        minotaurStepped,
        minotaurWasBlocked, ///< He lost a step, and is still on the square.
        minotaurWasFenced,  ///< It follows that one if only the thread on this square stopped him.
        caught,
        won
    };

    Kind kind;
    Square square;
    Piece piece = Piece::none; ///< What is on the square.

    bool movesBall() const {
        return kind == Kind::rolled || kind == Kind::woundIn || kind == Kind::wentThrough;
    }
    bool operator==(const Event&) const = default;
};

/// What keeps the ball from a step.
enum class Obstacle : std::uint8_t {
    none,
    wall, ///< Or a shut door, a shut gate or an arrow.
    thread,
    noLinksLeft,
    pegsLeft
};

enum class TurnEnding : std::uint8_t { noMove, goesOn, caught, won };

struct TurnResult {
    TurnEnding ending = TurnEnding::noMove;
    Position next;
};

/// A turn, with all that happened in it, in order.
struct Turn : TurnResult {
    std::vector<Event> events;
    Obstacle obstacle = Obstacle::none; ///< What barred the move, or ended its slide.
};

} // namespace clew
