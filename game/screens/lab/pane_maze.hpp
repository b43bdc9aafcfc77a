#pragma once

#include "game/model/lab/pane.hpp"
#include "game/screens/lab/lab_layout.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// Distances come with an arrow to each square's parent.
enum class SquareNumbers : std::uint8_t { distances, visits };

/// `problem` is the level that a solver is given, whose ends may have moved since the run on show.
void drawPaneMaze(Canvas& canvas, const Projection& view, const Pane& pane, const Level& problem,
                  TextScale sized, SquareNumbers numbers);

} // namespace clew
