#pragma once

#include "engine/formats/reading.hpp"

// The Seven dialect. A character gives a square's top and right walls, and the header is in either order.
namespace clew {

inline constexpr std::string_view sevenLetters = "7|_*";

bool looksLikeSeven(std::string_view text);
Reading readSeven(std::string_view text, const ReadOptions& options);
std::string writeSeven(const Maze& maze, HeaderOrder order);

} // namespace clew
