#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// The one rule for which files of a folder are levels, in the game and in the terminal.

namespace clew {

/// Why a file of this name is not taken for a level: it is hidden, or is a list, a note, a book or a backup.
/// None if it is.
std::optional<std::string> faultOfLevelName(const std::filesystem::path& file);

/// A name for a file or a folder, from a title: "The keep" gives "the-keep". `otherwise` if nothing is left.
std::string fileStemFor(std::string_view title, std::string_view otherwise);

/// A README, a licence or any Markdown file.
bool isNote(const std::filesystem::path& file);

inline bool hasLevelName(const std::filesystem::path& file) {
    return !faultOfLevelName(file);
}

/// In natural order. A chapter's list can add others by naming them.
std::vector<std::filesystem::path> levelFilesIn(const std::filesystem::path& folder);

} // namespace clew
