#pragma once

#include "engine/progress.hpp"
#include "game/storage/library/level_files.hpp"
#include "game/storage/library/library.hpp"
#include "game/storage/transfer/pack.hpp"
#include <set>

// Adding to the user's part of the library. Each of these throws FileError.

namespace clew {

/// An empty chapter inside My mazes. Returns its folder.
std::filesystem::path makeChapter(const std::string& title, const Folders& folders);

/// From the folder: its levels, its list, and any notes such as a README or a licence.
std::set<std::filesystem::path> filesOfChapter(const std::filesystem::path& folder);

/// Those files, to share.
Pack packOf(const std::filesystem::path& folder);

/// Copies those into a new folder in My mazes, and returns that.
std::filesystem::path addToLibrary(const std::filesystem::path& outside, const Folders& folders,
                                   const Progress& progress);

/// A free name for a new level, which will come after all that the chapter has now.
std::filesystem::path placeForNewLevel(const std::filesystem::path& folder, std::string_view title);

} // namespace clew
