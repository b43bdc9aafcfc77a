#pragma once

#include "engine/level/kinds.hpp"
#include "engine/puzzle/position.hpp"

namespace clew {

/// One thing that happens in a turn. Animation, sound, hints and printed answers read these, and never
/// compare positions.
struct Event {
    enum class Kind : std::uint8_t {
        rolled, ///< The ball has come onto the square. A slide has one for each.
        tookKey,
        pulledLever,
        wentThrough, ///< The square is the far end of the portal.
        minotaurStepped,
        minotaurWasBlocked, ///< He lost a step, and is still on the square.
        caught,
        won
    };

    Kind kind;
    Square square;
    Piece piece = Piece::none; ///< What is on the square.

    bool movesBall() const { return kind == Kind::rolled || kind == Kind::wentThrough; }
    bool operator==(const Event&) const = default;
};

enum class TurnEnding : std::uint8_t { noMove, goesOn, caught, won };

struct TurnResult {
    TurnEnding ending = TurnEnding::noMove;
    Position next;
};

/// A turn, with all that happened in it, in order.
struct Turn : TurnResult {
    std::vector<Event> events;
};

} // namespace clew
