#pragma once

#include "game/view/camera.hpp"
#include "game/view/painters/floor_plan.hpp"

namespace clew {

/// Where nothing has been seen.
constexpr Color darknessOf(const Scene& scene) {
    return mix(scene.far, rgb(0x07081a), 0.8);
}

/// Dims what is only remembered, and fades what has been seen into the dark round it.
void drawDarkness(Canvas& canvas, const Projection& view, const FloorPlan& plan);

/// The warm light round a flame.
void drawGlow(Canvas& canvas, Point centre, double diameter);

/// The same as a see-through fill, and several times as quick with SDL's software renderer.
void drawVeil(Canvas& canvas, const Rect& box, Color color);

/// Under something that stands on the floor.
void drawShadow(Canvas& canvas, Point centre, double width);

} // namespace clew
