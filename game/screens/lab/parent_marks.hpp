#pragma once

#include "game/model/lab/pane.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// Each square's distance, and an arrow to its parent, as far as there is room. For A*, the estimate is
/// added.
void drawParentTable(Canvas& canvas, const Projection& view, const Pane& pane);

/// The same for the visited cells of a round or hexagonal maze.
void drawCellDistances(Canvas& canvas, const Projection& view, const Pane& pane);

} // namespace clew
