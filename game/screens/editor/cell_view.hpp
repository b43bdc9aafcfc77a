#pragma once

#include "game/screens/editor/editor_picture.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// What the editor draws over a round or hexagonal maze: the cells that are cut off, what a click or Space
/// would do, and the cursor.
void drawCellMarks(Canvas& canvas, const Projection& view, const EditorView& editor);

} // namespace clew
