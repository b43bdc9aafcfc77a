#pragma once

#include "game/shell/context.hpp"

namespace clew {

/// Plays the chapter's next level, past any file that is broken or ambiguous. After the last comes the
/// chapter's end.
void goToLevelAfter(Context& context, const Source& current);

} // namespace clew
