#pragma once

#include "game/shell/context.hpp"

namespace clew {

/// Each change takes effect, and is saved, at once.
void openSettings(Context& context);

} // namespace clew
