#pragma once

#include "engine/solvers/hint.hpp"
#include "game/view/camera.hpp"
#include "game/view/painters/floor_plan.hpp"

namespace clew {

/// The part of a strand that lies in `area`, with round bends.
void drawTrail(Canvas& canvas, const Projection& view, const DrawnTrail& drawn, Area area);

/// A stretch of the hint's line in the air, on its way from loose, at 0, to taut, at 1.
void drawSlack(Canvas& canvas, const Projection& view, const Slack& slack, double pull, double width);

} // namespace clew
