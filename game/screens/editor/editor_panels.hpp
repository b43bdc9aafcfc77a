#pragma once

#include "game/screens/editor/editor_layout.hpp"
#include "game/screens/editor/editor_state.hpp"
#include "game/ui/ui.hpp"

namespace clew {

/// All that stands round the maze in the desktop layout.
void drawDesktopPanels(Canvas& canvas, Controls& controls, Ui& ui, const DesktopLayout& layout,
                       EditorState& state, const EditorActions& actions);

} // namespace clew
