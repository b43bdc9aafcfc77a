#pragma once

#include "engine/formats/reading.hpp"

namespace clew {

/// Reads a block maze as spreadsheets, programs and textbooks write one: cells with separators, nested lists,
/// digits, and full blocks. None if the text has none of that. Throws FormatError.
std::optional<Reading> readCellGrid(std::string_view text, const ReadOptions& options);

} // namespace clew
