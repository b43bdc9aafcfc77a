#pragma once

#include "game/storage/transfer/backup.hpp"

namespace clew {

struct RestoreReport {
    std::size_t loaded = 0;         ///< Files that are now here, whether or not they were before.
    std::vector<std::string> notes; ///< A sentence on each thing that was left out, or kept twice.
};

/// Adds a backup to what is here, and takes nothing away. Records are merged and settings replaced first, and
/// then all else that is sound and fits is loaded. A maze or a chapter that differs from the one of its name
/// is kept beside it. Throws FileError if there is no folder to store things in.
RestoreReport restoreBackup(const Backup& backup, const Folders& folders, Profile& profile);

} // namespace clew
