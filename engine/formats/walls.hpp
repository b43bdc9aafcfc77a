#pragma once

#include "engine/formats/reading.hpp"

// Our own format, and its Dash dialect. A character gives a square's left and bottom walls.
namespace clew {

inline constexpr std::string_view wallsLetters = "Ll|_.-";

bool looksLikeWalls(std::string_view text);
Reading readWalls(std::string_view text, const ReadOptions& options);
std::string writeWalls(const Maze& maze);

} // namespace clew
