#pragma once

#include "game/shell/context.hpp"
#include "game/storage/library/library.hpp"

namespace clew {

/// Offers a chapter as a file, as text on the clipboard, and in a browser as a link.
void sharePack(Context& context, const Chapter& chapter);

} // namespace clew
