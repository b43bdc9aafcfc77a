#pragma once

#include "engine/formats/block_rows.hpp"
#include "engine/formats/reading.hpp"

// A character is a whole square of wall or of path.
namespace clew {

/// A header is a sure sign, and so is a rectangle of marks that no other format has. Other block files are
/// known by their letters.
bool looksLikeBlocks(std::string_view text);
Reading readBlocks(std::string_view text, const ReadOptions& options);
/// The same for a text that was rewritten from a file. `inFile` lets errors point into the original.
Reading readRewrittenBlocks(std::string_view text, const ReadOptions& options, FindInFile inFile);
/// Throws FormatError if the file could not say where the ends are.
std::string writeBlocks(const Maze& maze);

} // namespace clew
