#pragma once

#include "game/model/play/run.hpp"

namespace clew {

/// The board in words, as it now stands: all of a small one, and of a large one the part round the ball and
/// the nearest other pieces. In fog it tells only what is drawn.
std::string spokenBoard(const Run& run);

} // namespace clew
