#pragma once

#include "game/storage/profile/run_journal.hpp"

namespace clew {

/// Release 1.0 kept a single unfinished run, in run.json. This gives that run to `store`, and removes the
/// file only if `store` returns true.
void migrateRunFile(const Folders& folders, const Warn& warn,
                    const std::function<bool(const SavedRun&)>& store);

} // namespace clew
