#pragma once

#include "game/model/editing/edit_session.hpp"
#include "game/ui/ui.hpp"

namespace clew {

/// The level's tips, one at a time. A change applies as it is typed, and all made in one visit are one step
/// of undo.
void openTipsPanel(Ui& ui, EditSession& editSession);

} // namespace clew
