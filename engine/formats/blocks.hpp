#pragma once

#include "engine/formats/reading.hpp"

// A character is a whole square of wall or of path.
namespace clew {

/// Only a header is a sure sign. Other block files are known by their letters.
bool looksLikeBlocks(std::string_view text);
Reading readBlocks(std::string_view text, const ReadOptions& options);
/// Throws FormatError if the file could not say where the ends are.
std::string writeBlocks(const Maze& maze);

} // namespace clew
