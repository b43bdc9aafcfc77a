#pragma once

#include "game/model/source.hpp"

namespace clew {

/// The level that a code names, alone or in a sentence, or the daily level of a copied result.
std::optional<Source> levelMentionedIn(const std::string& text);

} // namespace clew
