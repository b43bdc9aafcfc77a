#pragma once

#include "engine/level/details.hpp"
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

/// Each has a shape of its own, as far as the shapes go, so that they can be told apart in the dark.
void drawLandmarks(Canvas& canvas, const Projection& view, const Pieces& pieces, Color color);

/// The clew itself.
void drawBall(Canvas& canvas, Point centre, double diameter);

} // namespace clew
