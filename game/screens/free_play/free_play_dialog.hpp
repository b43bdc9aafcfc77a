#pragma once

#include "game/shell/context.hpp"

namespace clew {

/// Size, generator, loops, fog and rival.
void askCustomMaze(Context& context);
void askForCode(Context& context);

} // namespace clew
