#pragma once

#include "game/model/play/playable.hpp"

namespace clew {

/// The one place that asks which sort of level it is.
std::shared_ptr<const Playable> playableOf(const std::shared_ptr<const Level>& level);

} // namespace clew
