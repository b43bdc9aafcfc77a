#pragma once

#include "game/model/editing/edit_session.hpp"

namespace clew {

/// The point that the keyboard's cursor stands for, with the tool in use.
MazePoint cursorPointOf(const EditSession& editSession);

/// The stroke that a press of the key begins at the cursor.
Stroke strokeAtCursor(const EditSession& editSession, bool shifted);
/// One press does all that this tool does, and no second press is awaited.
bool takesOnePress(const EditSession& editSession);

} // namespace clew
