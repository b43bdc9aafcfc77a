#pragma once

#include "game/model/level.hpp"

#include <set>

namespace clew {

/// Up to release 1.1 a PNG was read with each pixel as a square. One that has a record or a run from that
/// reading goes on being read that way, and this gives the choices that do so. None for any other file.
/// `played` holds fingerprints.
std::optional<ImportChoices> choicesIfPlayedByPixels(const ListedLevel& level,
                                                     const std::set<std::string>& played);

} // namespace clew
