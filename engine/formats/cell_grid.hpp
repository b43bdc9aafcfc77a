#pragma once

#include "engine/formats/reading.hpp"

namespace clew {

/// A block maze as spreadsheets, programs and textbooks write one, turned into a letter to a square: cells
/// with separators, nested lists, digits, and full blocks. None if the text needs none of that. Throws
/// FormatError.
std::optional<std::string> plainBlocksOf(std::string_view text, const ReadOptions& options);

} // namespace clew
