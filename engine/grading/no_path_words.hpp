#pragma once

#include <string_view>

namespace clew {

/// The words in which the text says, in one of the many ways that English has, that the maze has no path.
/// Empty if it does not.
std::string_view noPathWordsIn(std::string_view text);

} // namespace clew
