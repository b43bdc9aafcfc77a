#pragma once

#include <string>
#include <string_view>

namespace clew {

/// Without the sequences by which a program colours its text or moves the cursor.
std::string withoutEscapes(std::string_view text);

} // namespace clew
