#pragma once

#include "engine/formats/reading.hpp"

namespace clew {

// Files with a row for each square, which says what walls it has: micromouse .num, and pyamaze's CSV.

bool looksLikeTable(std::string_view text);

/// Throws FormatError.
Reading readTable(std::string_view text, const ReadOptions& options);

} // namespace clew
