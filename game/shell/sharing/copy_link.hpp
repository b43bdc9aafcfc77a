#pragma once

#include "game/model/level.hpp"
#include "game/ui/ui.hpp"

namespace clew {

/// Only in a browser: puts an address that opens this level on the clipboard, and says so or says why not.
void copyLink(Ui& ui, const LoadedLevel& level);

} // namespace clew
