#pragma once

#include "game/shell/context.hpp"

namespace clew {

/// Size, generator, loops, fog and rival, or a friend's code.
void openFreePlay(Context& context);

} // namespace clew
