#pragma once

#include <string_view>

namespace clew {

/// Whether the text says, in one of the many ways that English has, that the maze has no path.
bool saysNoPath(std::string_view text);

} // namespace clew
