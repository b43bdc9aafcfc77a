#pragma once

#include "engine/graph/curve.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/view/camera.hpp"
#include "game/view/painters/floor_plan.hpp"

namespace clew {

/// The board, the floor, the trails and the walls of a round or hexagonal maze.
void drawGraphPlan(Canvas& canvas, const Projection& view, const FloorPlan& plan);

/// A plain line along some curves. Its width is a share of a cell.
void drawCurves(Canvas& canvas, const Projection& view, std::span<const Curve> curves, double width,
                Color color);

} // namespace clew
