#pragma once

#include "game/model/lab/pane.hpp"
#include "game/screens/lab/lab_layout.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// `problem` is the level that a solver is given, whose ends may have moved since the run on show.
void drawPaneMaze(Canvas& canvas, const Projection& view, const Pane& pane, const Level& problem,
                  TextScale sized);

} // namespace clew
