#pragma once

#include "game/view/camera.hpp"
#include "game/view/painters/floor_plan.hpp"

namespace clew {

/// A maze from so far that its squares are a few pixels, or less than one. It is drawn pixel by pixel, so
/// the cost is bounded by the window.
void drawDistantView(Canvas& canvas, const Projection& view, const FloorPlan& plan);

} // namespace clew
