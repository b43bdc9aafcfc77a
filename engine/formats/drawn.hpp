#pragma once

#include "engine/formats/reading.hpp"

// A picture made of posts and walls: our printed form, and micromouse contest files.
namespace clew {

inline constexpr std::string_view drawnLetters = "+o-|*SFG";

bool looksLikeDrawn(std::string_view text);
Reading readDrawn(std::string_view text, const ReadOptions& options);

/// Moves the finish to the goal that is the fewest moves from the start, if any can be reached.
void finishAtNearest(std::span<const Square> goals, Maze& maze);

} // namespace clew
