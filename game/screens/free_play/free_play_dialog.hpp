#pragma once

#include "game/model/play/free_play.hpp"
#include "game/shell/context.hpp"

namespace clew {

// Each takes the place of Free play, and `back` brings that back if it is cancelled.

/// Grid, size, generator and loops, and fog and a rival where the grid can have them.
void askCustomMaze(Context& context, FreePlay::Form form, const Action& back);
void askForCode(Context& context, const Action& back);

} // namespace clew
