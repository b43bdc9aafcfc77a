#pragma once

#include "game/storage/folders.hpp"

#include <map>
#include <optional>

namespace clew {

// The page once let a level be saved under a name, or in a folder, that the map does not list. A browser has
// no other way to find such a level, so it is given a name that the map does list.

/// Where a file at `path` in the user's folder belongs, if it is such a level. That name may be taken. `list`
/// is the text of the chapter.json beside it, or empty.
std::optional<std::filesystem::path> listedPathFor(const std::filesystem::path& path, const std::string& text,
                                                   const std::string& list, const Folders& folders);

/// Moves each such level, and returns the new paths by the old. It leaves those that it cannot move.
std::map<std::filesystem::path, std::filesystem::path> rescueUnlistedLevels(const Folders& folders);

} // namespace clew
