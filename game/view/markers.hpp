#pragma once

#include "game/view/camera.hpp"

namespace clew {

/// The size of something that stands on a square. It stays large enough to find from far away.
inline double markerSize(const Projection& view, double share) {
    return std::max(view.cell, 13.0) * share;
}

/// S is a disc and F a square, so that colour is not the only cue.
void drawStart(Canvas& canvas, const Projection& view, Square square, double opacity = 1);
void drawFinish(Canvas& canvas, const Projection& view, Square square, double opacity = 1);
void drawEnds(Canvas& canvas, const Projection& view, const Maze& maze);

/// The clew itself.
void drawBall(Canvas& canvas, Point centre, double diameter);

} // namespace clew
