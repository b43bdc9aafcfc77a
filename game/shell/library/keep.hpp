#pragma once

#include "game/shell/context.hpp"

namespace clew {

/// What a Keep button does for a level that came from a friend. Empty for any other, and once it is kept.
Action keepAction(Context& context, const LoadedLevel& level);

} // namespace clew
