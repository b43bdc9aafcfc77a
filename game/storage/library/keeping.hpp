#pragma once

#include "engine/progress.hpp"
#include "game/model/level.hpp"
#include "game/storage/folders.hpp"

namespace clew {

// Copying into the library what has come from outside. Both throw FileError.

/// Copies a level of the inbox into My mazes, or else the chapter that it is in.
void keepLevel(const LoadedLevel& level, const Folders& folders);
/// Copies a chapter from the inbox, or from any other folder. Returns the new folder.
std::filesystem::path keepChapter(const std::filesystem::path& folder, const Folders& folders,
                                  const Progress& progress);

} // namespace clew
