#pragma once

#include "game/view/camera.hpp"
#include "game/view/scene.hpp"

namespace clew {

/// The floor, the walls and the strands. It costs what is in view, not the size of the maze.
void drawScene(Canvas& canvas, const Projection& view, const Scene& scene);

/// The panel behind a maze, which hugs one that fits.
void drawMazePanel(Canvas& canvas, const Projection& view);

/// A whole maze with its ends, fitted into a box.
Projection drawPicture(Canvas& canvas, const Rect& box, const Scene& scene);

/// The rectangle that a thin wall covers.
Rect wallRect(const Canvas& canvas, const Projection& view, Square square, Direction side);

} // namespace clew
