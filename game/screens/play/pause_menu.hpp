#pragma once

#include "game/shell/context.hpp"

namespace clew {

struct PauseMenu {
    LoadedLevel level;
    Action restart;
    Action takeBackRestart; ///< Empty if there is none to take back.
    Action edit;            ///< These two are empty if the window has tabs for them.
    Action study;
};

void openPauseMenu(Context& context, const PauseMenu& menu);

} // namespace clew
