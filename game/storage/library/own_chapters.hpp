#pragma once

#include "engine/progress.hpp"
#include "game/storage/library/library.hpp"

// Adding to the user's part of the library. Each of these throws FileError.

namespace clew {

/// A name for a file or a folder, from a title: "The keep" gives "the-keep". `otherwise` if nothing is left.
std::string fileStemFor(std::string_view title, std::string_view otherwise);

/// An empty chapter inside My mazes. Returns its folder.
std::filesystem::path makeChapter(const std::string& title, const Folders& folders);

/// Copies an outside chapter's levels and its list into My mazes. Returns the new folder.
std::filesystem::path addToLibrary(const Chapter& outside, const Folders& folders, const Progress& progress);

/// A free name for a new level, which will come after all that the chapter has now.
std::filesystem::path placeForNewLevel(const std::filesystem::path& folder, std::string_view title);

} // namespace clew
