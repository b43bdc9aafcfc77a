#pragma once

#include "game/view/camera.hpp"
#include "game/view/painters/floor_plan.hpp"

namespace clew {

/// Never that of the hint.
inline Color threadColorOf(const Theme& theme) {
    return theme.flat ? theme.start : rgb(0xff8a1c);
}

/// What makes the squares within the thread's reach lighter than the rest.
Color washOfReach(const Theme& theme, const FloorPlan& plan, Square square);

/// The plan's thread, as a fence with a post on each of its squares.
void drawThread(Canvas& canvas, const Projection& view, const FloorPlan& plan);

/// Only its links that run left and right, which are those that lie on top of a bridge.
void drawThreadAcross(Canvas& canvas, const Projection& view, const FloorPlan& plan);

} // namespace clew
