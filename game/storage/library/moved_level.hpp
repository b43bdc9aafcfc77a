#pragma once

#include "engine/progress.hpp"
#include "game/storage/library/library.hpp"
#include "game/storage/profile/run_journal.hpp"

namespace clew {

/// The level of a run whose file has gone. It looks for one with the same fingerprint in the library, among
/// the recent files, and in the folders round the old one. Failing that, it gives the run's own copy, if it
/// has one.
std::optional<LoadedLevel> findMovedLevel(const SavedRun& run, const Folders& folders,
                                          const std::vector<std::filesystem::path>& recentFiles,
                                          const Progress& progress);

} // namespace clew
