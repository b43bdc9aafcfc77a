#pragma once

#include "game/screens/editor/editor_layout.hpp"
#include "game/screens/editor/touch_menus.hpp"

namespace clew {

/// All that stands round the maze in the touch layout.
void drawTouchBars(Canvas& canvas, Controls& controls, const TouchLayout& layout, const EditorState& state,
                   const TouchMenus& menus);

} // namespace clew
