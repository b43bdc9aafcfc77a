#pragma once

#include "game/screens/editor/editor_state.hpp"
#include "game/shell/maze_screen.hpp"

namespace clew {

/// The keys along the bottom of the desktop layout, as the editor now stands.
std::vector<KeyHint> keyHintsOf(const EditorState& state, bool pointerHasStroke);

} // namespace clew
