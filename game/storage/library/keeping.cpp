#include "game/storage/library/keeping.hpp"

#include "engine/formats/catalogue.hpp"
#include "game/storage/library/inbox.hpp"
#include "game/storage/library/level_files.hpp"
#include "game/storage/library/own_chapters.hpp"
#include "game/system/folder_listing.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

bool hasSameFiles(const fs::path& one, const fs::path& other) try {
    const std::set<fs::path> names = filesOfChapter(one);
    return names == filesOfChapter(other) && std::ranges::all_of(names, [&](const fs::path& name) {
               return readFile(one / name) == readFile(other / name);
           });
} catch (const FileError&) {
    return false;
}

} // namespace

void keepLevel(const LoadedLevel& level, const Folders& folders) {
    if (level.source.kind == Source::Kind::chapter && isThere(level.source.folder)) {
        keepChapter(level.source.folder, folders, ignoreProgress);
        return;
    }
    if (folders.user.empty()) throw FileError("there is no folder to store things in");

    const std::string text = writeLevel(*level.content);
    const std::string stem =
        fileStemFor(level.details().title, fileStemFor(level.source.file.stem().string(), "level"));
    const fs::path file = unusedPath(folders.myMazes(), stem, ".txt", [&](const fs::path& path) {
        return isThere(path) && readFile(path) != text;
    });
    makeFolder(folders.myMazes());
    try {
        if (!isThere(file)) saveAtomically(file, text);
    } catch (const FileError&) {
        removeFile(file); // a browser would show it until the tab closes, as if it were safe
        throw;
    }
    noteKept(level.source.file, file);
}

fs::path keepChapter(const fs::path& folder, const Folders& folders, const Progress& progress) {
    if (!isInside(folder, folders.inbox)) return addToLibrary(folder, folders, progress);
    const std::vector<fs::path> own = ownChapterFolders(folders);
    const auto same =
        std::ranges::find_if(own, [&](const fs::path& other) { return hasSameFiles(folder, other); });
    fs::path copy = same != own.end() ? *same : addToLibrary(folder, folders, progress);
    noteKept(folder, copy);
    return copy;
}

} // namespace clew
