#pragma once

#include "game/storage/library/library.hpp"

namespace clew {

// Changing the user's own levels and chapters, with each chapter.json kept in step. A level is named by its
// Source in a chapter. Each throws FileError, and has then lost nothing.

/// A level that is out of its chapter.
struct LooseLevel {
    std::string fileName;
    std::string bytes;
    std::string entry;     ///< See ChapterList::Entry::json.
    std::size_t index = 0; ///< Where it was in the order of play.
};

LooseLevel copyOfLevel(const Source& level);
/// Under a free name, and at that index or else last. Returns its file.
std::filesystem::path addLevel(const std::filesystem::path& folder, const LooseLevel& level,
                               std::optional<std::size_t> index = {});
/// For good. Its file stays if the chapter lists it again, or it lies in another folder.
void removeLevel(const Source& level);

/// Its file keeps its name, so that all that refers to it still does.
void renameLevel(const Source& level, const std::string& title);
/// The copy comes next after it. These two return the new file.
std::filesystem::path duplicateLevel(const Source& level, const std::string& title);
std::filesystem::path moveLevel(const Source& level, const std::filesystem::path& folder);

void renameChapter(const std::filesystem::path& folder, const std::string& title);
/// Returns the new folder.
std::filesystem::path duplicateChapter(const std::filesystem::path& folder, const std::string& title,
                                       const Folders& folders);
/// One place earlier or later on the map.
void moveChapter(const std::filesystem::path& folder, int step, const Folders& folders);

} // namespace clew
