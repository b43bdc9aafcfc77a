#pragma once

#include "engine/puzzle/event.hpp"

namespace clew {

/// What one press or click did, gathered from the events of its turns so that it can be animated and heard.
struct Motion {
    struct Hop {
        Square to;
        bool jumps = false;                  ///< Through a portal, or back over a whole turn.
        bool lays = false;                   ///< A new link of the trail.
        std::optional<Position> leaves = {}; ///< How a puzzle stands once the ball is there.
        bool windsIn = false;                ///< Back along the thread.
    };

    std::vector<Hop> hops; ///< Of the ball.
    std::vector<Square> minotaurSteps;
    Piece touched = Piece::none; ///< The most notable piece on the ball's way.
    bool minotaurWasBlocked = false;
    std::optional<Square> minotaurPawsAt; ///< The square of the thread that stopped him.
    Obstacle obstacle =
        Obstacle::none; ///< What barred the move, or ended its slide. It is set even if nothing happened.
    bool happened = false;
    bool tookBack = false;
    bool wouldBeCaught = false; ///< Winding in stopped short, because the Minotaur would catch the next move.

    void add(const Turn& turn);
    /// Whether the ball met a piece that should end a click or a drag. A bridge is only a corridor.
    bool metPiece() const { return touched != Piece::none && touched != Piece::bridge; }
};

} // namespace clew
