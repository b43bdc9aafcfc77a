#pragma once

#include "game/storage/library/library.hpp"

namespace clew {

// What the user deletes waits in a folder until the user empties that. Those of these that write throw
// FileError.

struct DeletedItem {
    std::filesystem::path folder; ///< Its own, among the deleted.
    std::string title;
    bool isChapter = false;
};

void deleteLevel(const Source& level, const std::string& title, const Folders& folders);
void deleteChapter(const Chapter& chapter, const Folders& folders);

/// The latest first.
std::vector<DeletedItem> listDeleted(const Folders& folders);

/// Puts it back where it was. A level whose chapter has gone goes to My mazes. Returns its file or its
/// folder.
std::filesystem::path restoreDeleted(const DeletedItem& item, const Folders& folders);
void emptyDeleted(const Folders& folders);

} // namespace clew
