#pragma once

#include "game/view/animation/play_animation.hpp"

namespace clew {

/// What is shown of turns that have not been played.
struct Foresight {
    const Stage* stage = nullptr;
    std::span<const Move> moves = {}; ///< From the present position.
    std::optional<Turn> reply = {};
};

/// The maze and all that stands in it, with a minimap if it does not fit.
void drawPlayView(Canvas& canvas, const Projection& view, const PlaySession& session,
                  const PlayAnimation& animation, const Foresight& foresight = {});

/// The ball's diameter, with that share of its thread still `wound` on it.
double ballSize(const Projection& view, double wound);

/// What the ball leaves behind it.
DrawnTrail woolOf(const Theme& theme, const Trail& trail, bool amongPieces);

} // namespace clew
