#include "game/storage/library/keeping.hpp"

#include "engine/formats/catalogue.hpp"
#include "game/storage/library/inbox.hpp"
#include "game/storage/library/level_files.hpp"
#include "game/storage/library/own_chapters.hpp"
#include "game/system/folder_listing.hpp"

namespace clew {

namespace fs = std::filesystem;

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
    fs::path copy = addToLibrary(folder, folders, progress);
    if (isInside(folder, folders.inbox)) noteKept(folder, copy);
    return copy;
}

} // namespace clew
