#pragma once

#include "game/screens/lab/lab_layout.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// Column numbers above the maze and row numbers to its left, as many as fit. Those of `current` stand out.
void drawRulers(Canvas& canvas, const Projection& view, std::optional<Square> current, TextScale sized);

} // namespace clew
