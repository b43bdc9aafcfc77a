#pragma once

#include <string_view>

namespace clew {

/// Call it for a text that no reader accepts. If the text is in a known but unsupported format, this throws a
/// FormatError that names the format, which helps more than a complaint about one character.
void refuseLookalike(std::string_view text);

} // namespace clew
