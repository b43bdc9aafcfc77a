#pragma once

#include "game/model/level.hpp"
#include "game/ui/ui.hpp"

namespace clew {

using SharedLevel = std::variant<ListedLevel, LoadedLevel>;

/// Shares at once if every level can be won. Otherwise it names those that cannot, and asks.
void shareAfterCheck(Ui& ui, const std::vector<SharedLevel>& levels, const Action& share);

} // namespace clew
