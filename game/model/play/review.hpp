#pragma once

#include "engine/progress.hpp"
#include "game/model/play/playable.hpp"

#include <vector>

namespace clew {

/// The squares that a route from S entered by a wrong turn: the first move of each stretch that led
/// further from F. A different route of the same length has none.
std::vector<Square> wrongTurns(const Level& level, const Moves& route,
                               const Progress& progress = ignoreProgress);

} // namespace clew
