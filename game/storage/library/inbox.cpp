#include "game/storage/library/inbox.hpp"

#include "engine/formats/catalogue.hpp"
#include "game/storage/library/edited_file.hpp"
#include "game/storage/library/maze_file.hpp"
#include "game/storage/library/own_chapters.hpp"
#include "game/storage/transfer/pack.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

/// A hidden file beside what was kept, which names the copy.
fs::path receiptOf(const fs::path& path) {
    return path.parent_path() / ".kept";
}

} // namespace

fs::path receiveLevel(const std::string& text, const Folders& folders) {
    fs::path file =
        folders.inbox / contentHashOf(text) / (fileStemFor(ownTitleIn(text), "Shared level") + ".txt");
    makeFolder(file.parent_path());
    saveAtomically(file, text);
    return file;
}

fs::path receivePack(const std::string& text, const Folders& folders) {
    const Pack pack = readPack(text);
    const fs::path folder = folders.openedPacks() / contentHashOf(writePack(pack)) / pack.name;
    try {
        unpack(pack, folder);
        if (completeListOf(folder).entries.empty()) throw FileError("this pack has no levels");
    } catch (const FileError&) {
        removeFile(folder);
        throw;
    }
    return keptCopyOf(folder, folders);
}

std::vector<fs::path> openedPacksIn(const Folders& folders) {
    std::vector<fs::path> packs;
    for (const fs::path& holder : listFolder(folders.openedPacks()).folders) {
        for (const fs::path& folder : listFolder(holder).folders) {
            if (keptCopyOf(folder, folders) == folder) packs.push_back(folder);
        }
    }
    return packs;
}

bool needsKeeping(const Source& source, const Folders& folders) {
    const fs::path& path = source.kind == Source::Kind::chapter ? source.folder : source.file;
    return !path.empty() && isInside(path, folders.inbox) && keptCopyOf(path, folders) == path;
}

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
    makeFolder(level.source.file.parent_path());
    saveAtomically(receiptOf(level.source.file), file.string());
}

fs::path keepChapter(const fs::path& folder, const Folders& folders, const Progress& progress) {
    fs::path copy = addToLibrary(folder, folders, progress);
    if (isInside(folder, folders.inbox)) saveAtomically(receiptOf(folder), copy.string());
    return copy;
}

fs::path keptCopyOf(const fs::path& path, const Folders& folders) {
    if (path.empty() || !isInside(path, folders.inbox) || !isThere(receiptOf(path))) return path;
    const fs::path copy = readFile(receiptOf(path));
    return isThere(copy) ? copy : path;
}

} // namespace clew
