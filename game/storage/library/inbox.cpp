#include "game/storage/library/inbox.hpp"

#include "game/storage/library/edited_file.hpp"
#include "game/storage/library/level_files.hpp"
#include "game/storage/library/maze_file.hpp"
#include "game/storage/transfer/pack.hpp"
#include "game/system/folder_listing.hpp"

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
    if (pack.files.empty()) throw FileError("this pack has no levels");
    const fs::path folder = folders.openedPacks() / contentHashOf(writePack(pack)) / pack.name;
    try {
        unpack(pack, folder);

    } catch (const FileError&) {
        removeFile(folder);
        throw;
    }
    fs::path kept = keptCopyOf(folder, folders);
    if (kept == folder) removeFile(receiptOf(folder)); // its copy may have been deleted
    return kept;
}

std::vector<fs::path> openedPacksIn(const Folders& folders) {
    std::vector<fs::path> packs;
    for (const fs::path& holder : listFolder(folders.openedPacks()).folders) {
        for (const fs::path& folder : listFolder(holder).folders) {
            if (!isThere(receiptOf(folder))) packs.push_back(folder);
        }
    }
    return packs;
}

bool needsKeeping(const Source& source, const Folders& folders) {
    const fs::path& path = source.kind == Source::Kind::chapter ? source.folder : source.file;
    return !path.empty() && isInside(path, folders.inbox) && keptCopyOf(path, folders) == path;
}

void noteKept(const fs::path& path, const fs::path& copy) {
    makeFolder(path.parent_path());
    saveAtomically(receiptOf(path), copy.string());
}

fs::path keptCopyOf(const fs::path& path, const Folders& folders) {
    if (path.empty() || !isInside(path, folders.inbox) || !isThere(receiptOf(path))) return path;
    const fs::path copy = readFile(receiptOf(path));
    return isThere(copy) ? copy : path;
}

} // namespace clew
