#pragma once

#include "game/view/camera.hpp"
#include "game/view/painters/floor_plan.hpp"

namespace clew {

/// A maze as an island in its scene: the shore, the floor, the strands, the walls, the pieces, and the light.
void drawRaised(Canvas& canvas, const Projection& view, const FloorPlan& plan);

} // namespace clew
