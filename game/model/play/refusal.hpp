#pragma once

#include "game/model/play/run.hpp"

namespace clew {

// Why the ball did not go where the player pointed, as a sentence.

std::string_view whyBarred(const Run& run, Direction way, Obstacle obstacle);
/// For a square that no click can roll to.
std::string_view whyOutOfReach(const Run& run, Square target);

} // namespace clew
