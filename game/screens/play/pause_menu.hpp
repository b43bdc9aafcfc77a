#pragma once

#include "game/model/level.hpp"
#include "game/screens/app.hpp"

namespace clew {

struct PauseMenu {
    Source source;
    Action restart;
    Action takeBackRestart; ///< Empty if there is none to take back.
};

void openPauseMenu(App& app, const PauseMenu& menu);

} // namespace clew
