#pragma once

#include "game/storage/profile/profile.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace clew {

/// All that is in the user's folder, as the text of one JSON file. Throws FileError.
std::string backupOf(const Folders& folders);

bool isBackup(const std::filesystem::path& file);

struct Backup {
    std::map<std::filesystem::path, std::string> files; ///< By their path in the user's folder.
    std::vector<std::string> damaged;                   ///< The names of the others.
};

/// Throws FileError if the text as a whole is no backup that this Clew reads.
Backup readBackup(const std::string& text);

} // namespace clew
