#pragma once

#include "game/ui/drawing/canvas.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {

/// What lies round a maze, and shows through its rock. In a flat theme it draws nothing.
void drawBackdrop(Canvas& canvas, const Rect& box, const Scene& scene, double opacity = 1);

/// The same as a panel with round corners, on a ground of one colour. In a flat theme it is a plain panel.
void drawBackdropPanel(Canvas& canvas, const Rect& box, const Scene& scene, Color ground);

} // namespace clew
