#pragma once

#include "game/storage/profile.hpp"

namespace clew {

/// All that is in the user's folder, as the text of one JSON file. Throws FileError.
std::string backupOf(const Folders& folders);

bool isBackup(const std::filesystem::path& file);

/// Adds a backup to what is here, and takes nothing away: records are merged, and a maze that differs from
/// the one of its name is kept beside it. Only the settings are replaced. Gives the number of files. Throws
/// FileError.
std::size_t restoreBackup(const std::filesystem::path& file, const Folders& folders, Profile& profile);

} // namespace clew
