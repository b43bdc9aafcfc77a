#pragma once

#include <filesystem>
#include <vector>

// The one rule for which files of a folder are levels, in the game and in the terminal.

namespace clew {

/// False for a name that is hidden, or that of a file which sits beside mazes without being one: a list, a
/// note, a book or a backup.
bool hasLevelName(const std::filesystem::path& file);

/// In natural order. A chapter's list can add others by naming them.
std::vector<std::filesystem::path> levelFilesIn(const std::filesystem::path& folder);

} // namespace clew
