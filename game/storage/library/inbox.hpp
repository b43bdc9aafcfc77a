#pragma once

#include "game/model/level.hpp"
#include "game/storage/folders.hpp"

namespace clew {

// What has come from a friend is written to the inbox, so that it has records and a run like any other level.
// It stays there until the game closes, unless it is kept. Those of these that write throw FileError.

/// Returns its file, which is named for its title.
std::filesystem::path receiveLevel(const std::string& text, const Folders& folders);
/// Returns its folder, or that of the copy if it has been kept.
std::filesystem::path receivePack(const std::string& text, const Folders& folders);

/// The folders of those that have not been kept.
std::vector<std::filesystem::path> openedPacksIn(const Folders& folders);

/// Whether a level, or the pack that it is in, would be gone after this game.
bool needsKeeping(const Source& source, const Folders& folders);
void noteKept(const std::filesystem::path& path, const std::filesystem::path& copy);
/// The copy of a file or a folder that has been kept, and otherwise the path itself.
std::filesystem::path keptCopyOf(const std::filesystem::path& path, const Folders& folders);

} // namespace clew
