#pragma once

#include "game/model/level.hpp"
#include "game/ui/ui.hpp"

namespace clew {

/// Only in a browser: puts an address that opens this level on the clipboard, and says so or says why not.
void copyLink(Ui& ui, const LoadedLevel& level);

/// In a link a text grows by a third, and Safari's limit is near 80,000.
inline constexpr std::size_t longestLinkedText = 45'000;
/// The same for the text of a level or a pack, which must fit.
void copyLinkTo(Ui& ui, const std::string& text);

} // namespace clew
