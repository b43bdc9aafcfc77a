#pragma once

#include "game/shell/context.hpp"

namespace clew {

/// Opens the play screen on a level, and calls `then`, if there is one, once it is open.
using StartPlay = std::function<void(const std::variant<ListedLevel, LoadedLevel>& level,
                                     const std::function<void(const PreparedLevel&)>& then)>;

/// Goes on with the unfinished run that was played last. If its file has moved, it looks for it.
void continueLatestRun(Context& context, const StartPlay& play);

} // namespace clew
