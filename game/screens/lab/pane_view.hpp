#pragma once

#include "game/model/lab/pane.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// `problem` is the level that a solver is given, whose ends may have moved since the run on show.
void drawPaneMaze(Canvas& canvas, const Projection& view, const Pane& pane, const Level& problem);

/// What the last step did, and the container.
void drawPaneStep(Canvas& canvas, Rect box, const Pane& pane);

} // namespace clew
