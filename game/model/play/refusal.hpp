#pragma once

#include "game/model/play/run.hpp"

namespace clew {

// Why the ball did not go where the player pointed, as a sentence.

inline constexpr std::string_view whyCaughtBallStays = "You are caught. Undo that move first";

/// Empty unless the square is a door or a gate that is shut, and has been seen.
std::string_view whyShut(const Run& run, Square square);
std::string_view whyBarred(const Run& run, Direction way, Obstacle obstacle);
/// For a square that no click can roll to.
std::string_view whyOutOfReach(const Run& run, Square target);

} // namespace clew
