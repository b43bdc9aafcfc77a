#pragma once

#include "engine/puzzle/move_strokes.hpp"
#include "game/view/camera.hpp"
#include "game/view/painters/floor_plan.hpp"

namespace clew {

/// Gold, unless that would be lost against the thread.
Color colorOfMoves(const Theme& theme, const FloorPlan& plan);

/// They go over and under the plan's bridges.
void drawMoves(Canvas& canvas, const Projection& view, const FloorPlan& plan,
               std::span<const MoveStroke> strokes, Color color);

} // namespace clew
