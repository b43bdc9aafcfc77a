#pragma once

#include "game/model/lab/pane.hpp"
#include "game/screens/lab/lab_layout.hpp"
#include "game/ui/drawing/canvas.hpp"

namespace clew {

/// What the last step did.
void drawCaption(Canvas& canvas, const Rect& box, const Pane& pane, TextScale sized);

/// With the line of the last step lit. `box` has room for `lines` lines.
void drawPseudocode(Canvas& canvas, const Rect& box, int lines, const Pane& pane, TextScale sized);

} // namespace clew
