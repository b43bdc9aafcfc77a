#pragma once

#include <string_view>

namespace clew {

/// For a text that no reader takes. If it is a way of writing mazes that Clew knows and does not read, this
/// throws a FormatError that calls it that, which helps more than the first character that a reader met.
void refuseLookalike(std::string_view text);

} // namespace clew
