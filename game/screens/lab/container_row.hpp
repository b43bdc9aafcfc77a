#pragma once

#include "engine/step_report.hpp"
#include "game/screens/lab/lab_layout.hpp"
#include "game/ui/drawing/canvas.hpp"

namespace clew {

/// A row for each container: what has just left it, and then what it holds, with the next to leave first.
void drawContainers(Canvas& canvas, const Rect& box, const StepReport& report, const Layout& layout,
                    TextScale sized);

} // namespace clew
