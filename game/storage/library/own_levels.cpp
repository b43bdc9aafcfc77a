#include "game/storage/library/own_levels.hpp"

#include "engine/text/wording.hpp"
#include "game/storage/library/maze_file.hpp"
#include "game/storage/library/own_chapters.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

using Entries = std::vector<ChapterList::Entry>;

/// A list that is not JSON cannot be rewritten, and that must be known before any file is touched.
ChapterList writableListOf(const fs::path& folder) {
    const ChapterList list = completeListOf(folder);
    if (!list.mistakes.empty()) writeChapterList(folder, list);
    return completeListOf(folder);
}

Entries::iterator entryOf(const Source& level, Entries& entries) {
    int repeat = level.repeat;
    const auto found = std::ranges::find_if(entries, [&](const ChapterList::Entry& entry) {
        return level.folder / entry.file == level.file && repeat-- == 0;
    });
    if (found == entries.end()) throw FileError("it is no longer in its chapter");
    return found;
}

/// Only that line changes, so the file keeps its format and its notes.
std::string withTitleLine(const std::string& bytes, const std::string& title) {
    const std::string lower = lowerCase(bytes);
    for (std::size_t key = lower.find("title"); key != std::string::npos;
         key = lower.find("title", key + 1)) {
        const std::size_t end = std::min(bytes.find_first_of("\r\n", key), bytes.size());
        std::string changed = bytes;
        changed.replace(key, end - key, "title: " + title);
        if (ownTitleIn(changed) == title) return changed;
    }
    throw FileError("its title cannot be changed here, so change it in the editor");
}

/// A title in the file wins over the list's, and a file with none stays as plain as it is.
LooseLevel retitled(LooseLevel level, const std::string& title) {
    const std::string own = ownTitleIn(level.bytes);
    if (own.empty()) {
        level.entry = retitledEntry(level.entry, title);
    } else if (own != title) {
        level.bytes = withTitleLine(level.bytes, title);
    }
    return level;
}

} // namespace

LooseLevel copyOfLevel(const Source& level) {
    Entries entries = completeListOf(level.folder).entries;
    const auto entry = entryOf(level, entries);
    return {level.file.filename(), readFile(level.file), entry->json,
            static_cast<std::size_t>(entry - entries.begin())};
}

fs::path addLevel(const fs::path& folder, const LooseLevel& level, std::optional<std::size_t> index) {
    makeFolder(folder);
    ChapterList list = writableListOf(folder);
    const fs::path name = level.fileName;
    fs::path file = unusedPath(folder, name.stem(), name.extension());
    const std::size_t at = std::min(index.value_or(list.entries.size()), list.entries.size());
    list.entries.insert(list.entries.begin() + static_cast<std::ptrdiff_t>(at),
                        {.file = file.filename(), .json = level.entry});
    try {
        saveAtomically(file, level.bytes);
        writeChapterList(folder, list);
    } catch (const FileError&) {
        removeFile(file);
        throw;
    }
    return file;
}

void removeLevel(const Source& level) {
    ChapterList list = writableListOf(level.folder);
    const auto entry = entryOf(level, list.entries);
    const std::optional<std::size_t> position = entry->position;
    const std::string name = entry->file;
    list.entries.erase(entry);
    const bool isOnlyUse = std::ranges::count(list.entries, name, &ChapterList::Entry::file) == 0 &&
                           isInside(level.file.parent_path() / "any", level.folder);
    if (position) writeChapterList(level.folder, list, position);
    if (isOnlyUse && !removeFile(level.file)) throw FileError("cannot remove its file");
}

void renameLevel(const Source& level, const std::string& title) {
    const LooseLevel before = copyOfLevel(level);
    const LooseLevel after = retitled(before, title);
    if (after.bytes != before.bytes) saveAtomically(level.file, after.bytes);
    if (after.entry == before.entry) return;

    ChapterList list = writableListOf(level.folder);
    const auto entry = entryOf(level, list.entries);
    entry->json = after.entry;
    const std::optional<std::size_t> position = std::exchange(entry->position, std::nullopt);
    writeChapterList(level.folder, list, position);
}

fs::path duplicateLevel(const Source& level, const std::string& title) {
    const LooseLevel copy = retitled(copyOfLevel(level), title);
    return addLevel(level.folder, copy, copy.index + 1);
}

fs::path moveLevel(const Source& level, const fs::path& folder) {
    writableListOf(level.folder);
    fs::path file = addLevel(folder, copyOfLevel(level));
    removeLevel(level);
    return file;
}

void renameChapter(const fs::path& folder, const std::string& title) {
    ChapterList list = completeListOf(folder);
    list.title = title;
    writeChapterList(folder, list);
}

fs::path duplicateChapter(const fs::path& folder, const std::string& title, const Folders& folders) {
    writableListOf(folder);
    fs::path copy = addToLibrary(folder, folders, ignoreProgress);
    renameChapter(copy, title);
    return copy;
}

void moveChapter(const fs::path& folder, int step, const Folders& folders) {
    ChapterList list = completeListOf(folders.myMazes());
    list.chapters.clear();
    for (const Chapter& chapter : readLibrary(folders, [](const std::string&) {})) {
        if (chapter.location == Chapter::Location::inMyMazes)
            list.chapters.push_back(chapter.folder.filename());
    }
    const auto from = std::ranges::find(list.chapters, folder.filename().string()) - list.chapters.begin();
    if (from == std::ssize(list.chapters) || from + step < 0 || from + step >= std::ssize(list.chapters))
        return;
    std::iter_swap(list.chapters.begin() + from, list.chapters.begin() + from + step);
    writeChapterList(folders.myMazes(), list);
}

} // namespace clew
