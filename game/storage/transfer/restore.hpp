#pragma once

#include "game/storage/transfer/backup.hpp"

namespace clew {

/// What loading a backup changed, and what it left out. What was here already is not in it.
struct RestoreReport {
    /// New paths, by the path that each would have had.
    using Renamings = std::map<std::filesystem::path, std::filesystem::path>;

    int filesLoaded = 0;
    ProfileImport records;
    ProfileImport settings;
    std::vector<std::filesystem::path> mergedChapters; ///< Their folders.
    Renamings clashingChapters; ///< Each differs from the one here, and is kept beside it.
    Renamings clashingMazes;    ///< The same, for files directly in My mazes.
    Renamings unlistedMazes;    ///< The map would not have listed their names.
    bool mergedMyMazesList = false;
    int clashingRuns = 0;                                              ///< The run that was here is kept.
    std::map<std::string, std::vector<std::filesystem::path>> leftOut; ///< By cause.
};

/// Adds a backup to what is here, and takes nothing away. Records are merged and settings replaced first, and
/// then all else that is sound and fits is loaded. A maze or a chapter that differs from the one of its name
/// is kept beside it. Throws FileError if there is no folder to store things in.
RestoreReport restoreBackup(const Backup& backup, const Folders& folders, Profile& profile);

} // namespace clew
