#pragma once

#include "game/shell/context.hpp"
#include "game/ui/widgets/dialog.hpp"

namespace clew {

struct PauseMenu {
    LoadedLevel level;
    Action restart;
    Choice switchAttempt; ///< Takes back a restart, or takes that back.
    Action edit;          ///< These two are empty if the window has tabs for them.
    Action study;
};

void openPauseMenu(Context& context, const PauseMenu& menu);

} // namespace clew
