#pragma once

#include "game/view/camera.hpp"
#include "game/view/painters/floor_plan.hpp"

namespace clew {

/// The floor, the walls, the pieces, the trails and the thread. It costs what is in view, not the size of the
/// maze.
void drawPlan(Canvas& canvas, const Projection& view, const FloorPlan& plan);

/// The panel behind a maze, which hugs one that fits.
void drawMazePanel(Canvas& canvas, const Projection& view);

/// A whole maze with its ends, fitted into a box.
Projection drawPicture(Canvas& canvas, const Rect& box, const FloorPlan& plan);

/// The same on its scene's backdrop, for a card or a dialog.
Projection drawFramedPicture(Canvas& canvas, const Rect& box, const FloorPlan& plan);

/// Lets the walls fade, as `share` goes from 0 to 1, behind a route that draws a picture.
void showOff(FloorPlan& plan, const Trail& route, const Theme& theme, double share);

/// The rectangle that a thin wall covers.
Rect wallRect(const Canvas& canvas, const Projection& view, Square square, Direction side);

} // namespace clew
