#pragma once

#include "game/shell/context.hpp"

namespace clew {

struct PauseMenu {
    Source source;
    Action restart;
    Action takeBackRestart; ///< Empty if there is none to take back.
};

void openPauseMenu(Context& context, const PauseMenu& menu);

} // namespace clew
