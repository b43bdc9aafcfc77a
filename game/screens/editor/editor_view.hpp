#pragma once

#include "game/screens/editor/editor_picture.hpp"
#include "game/ui/widgets/controls.hpp"
#include "game/view/camera.hpp"

namespace clew {

/// The maze with its solution, its unreachable squares, the selection, and what a click would do.
void drawEditorView(Canvas& canvas, const Projection& view, const EditorView& editor);

/// A mark on each piece that a win can skip. A click on it plays that win, if there are `controls`: it is too
/// small for a finger.
void drawBypassMarks(Canvas& canvas, Controls* controls, const Projection& view, Inspector& inspector);

} // namespace clew
