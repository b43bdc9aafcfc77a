#pragma once

#include "engine/level/details.hpp"
#include "game/view/camera.hpp"
#include "game/view/painters/floor_plan.hpp"
#include "game/view/scenery/yarn.hpp"

namespace clew {

/// The size of something that stands on a square. It stays large enough to find from far away.
inline double markerSize(const Projection& view, double share) {
    return std::max(view.squareSize, 13.0) * share;
}

/// S is a disc and F a flag or a square, so that colour is not the only cue.
void drawStart(Canvas& canvas, const Projection& view, Square square, double opacity = 1);
void drawFinish(Canvas& canvas, const Projection& view, Square square, double opacity = 1);
/// The cage that is over F while pegs are left, with their number. It lifts off as `shut` goes from 1 to 0.
void drawFinishCage(Canvas& canvas, const Projection& view, Square square, int pegsLeft, double shut = 1);
/// With F in its cage while pegs are left. `scale` below 1 leaves the corners of their squares free.
void drawEnds(Canvas& canvas, const Projection& view, const FloorPlan& plan, double scale = 1);

/// Each has a shape of its own, as far as the shapes go, so that they can be told apart in the dark. In a
/// scene it is on a brazier, which burns if it `isLit`.
void drawLandmarks(Canvas& canvas, const Projection& view, const Pieces& pieces,
                   const std::function<bool(Square)>& isLit);

struct BallPose {
    enum class Face : std::uint8_t { watchful, glad, dazed };

    Point gaze = {1, 0};
    double degrees = 0; ///< How far it has rolled.
    Point stretch = {1, 1};
    double jump = 0; ///< Above its shadow, in diameters.
    Face face = Face::watchful;
};

/// The clew itself.
void drawBall(Canvas& canvas, Point centre, double diameter, const BallPose& pose = {});
/// The same, as it was in an earlier run.
void drawGhost(Canvas& canvas, Point centre, double diameter);
/// Each way of searching has an animal that goes about it that way.
void drawRival(Canvas& canvas, Point centre, double size, std::string_view solver);

/// The colour of a hint, or of a shortest way.
inline Color goldOf(const Theme& theme) {
    return theme.flat ? theme.accent : goldYarn;
}

} // namespace clew
