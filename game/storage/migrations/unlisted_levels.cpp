#include "game/storage/migrations/unlisted_levels.hpp"

#include "engine/formats/catalogue.hpp"
#include "game/storage/library/level_files.hpp"
#include "game/storage/library/own_chapters.hpp"
#include "game/system/folder_listing.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

bool hasUnlistedName(const fs::path& path, const Folders& folders) {
    // No release lost a level among the deleted, or in a folder inside a chapter, and both may now hold some.
    const fs::path inMazes = path.lexically_normal().lexically_relative(folders.myMazes());
    const bool isDeepInChapter =
        *inMazes.begin() != ".." && std::distance(inMazes.begin(), inMazes.end()) > 2;
    return !isDeepInChapter && !isInside(path, folders.deleted()) && path.filename() != chapterListName &&
           !(isOwnChapter(path.parent_path(), folders) && hasLevelName(path));
}

bool isSavedLevel(const std::string& text) try {
    // The editor wrote only Walls and Blocks, so the game's own JSON files are passed over unread.
    if (text.starts_with('{') || text.starts_with('[')) return false;
    readMaze(text, {gameSquareLimit});
    return true;
} catch (const FormatError&) {
    return false;
}

} // namespace

std::optional<fs::path> listedPathFor(const fs::path& path, const std::string& text, const std::string& list,
                                      const Folders& folders) {
    if (!hasUnlistedName(path, folders) || !isSavedLevel(text)) return std::nullopt;
    const bool inChapter = isOwnChapter(path.parent_path(), folders);
    if (inChapter && listNamesFile(list, path.filename())) return std::nullopt;
    return (inChapter ? path.parent_path() : folders.myMazes()) /
           (fileStemFor(path.stem().string(), "maze") + ".txt");
}

std::map<fs::path, fs::path> rescueUnlistedLevels(const Folders& folders) {
    std::vector<fs::path> unlisted;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folders.user, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->is_regular_file(error) && hasUnlistedName(entry->path(), folders))
            unlisted.push_back(entry->path());
    }
    std::map<fs::path, fs::path> moved;
    for (const fs::path& path : unlisted) {
        try {
            const std::string text = readFile(path);
            const fs::path list = path.parent_path() / chapterListName;
            const std::optional<fs::path> wanted =
                listedPathFor(path, text, isThere(list) ? readFile(list) : "", folders);
            if (!wanted) continue;
            const fs::path free = unusedPath(wanted->parent_path(), wanted->stem(), wanted->extension());
            saveAtomically(free, text);
            removeFile(path);
            moved[path] = free;
        } catch (const FileError&) {
            continue; // the next start tries again
        }
    }
    return moved;
}

} // namespace clew
