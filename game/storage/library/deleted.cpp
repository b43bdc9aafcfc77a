#include "game/storage/library/deleted.hpp"

#include "engine/text/utf8.hpp"
#include "game/storage/library/own_levels.hpp"
#include "game/storage/profile/stored_json.hpp"

namespace clew {
namespace {

namespace fs = std::filesystem;

constexpr int deletedVersion = 1;
constexpr const char* labelName = "item.json";
constexpr const char* contentName = "content"; // the level's file, or the chapter's folder

/// `store` puts the content in the place that it is given.
void putAway(Json label, const Folders& folders, const std::function<void(const fs::path&)>& store) {
    // Named for the time, so that they sort, and two backups never mix theirs.
    const auto now = std::chrono::duration_cast<std::chrono::microseconds>(
        std::chrono::system_clock::now().time_since_epoch());
    const fs::path folder = unusedPath(folders.deleted(), std::to_string(now.count()), "");
    label["version"] = deletedVersion;
    try {
        makeFolder(folder);
        saveAtomically(folder / labelName, lineOf(label));
        store(folder / contentName);
    } catch (const FileError&) {
        removeFile(folder);
        throw;
    }
}

/// A label may have come in a backup, so its names are not trusted to stay in My mazes.
fs::path lastPartOf(const Json& name) {
    const fs::path part = fs::path(bytesFromJson(name)).filename();
    return part == ".." || part == "." ? fs::path() : part;
}

} // namespace

void deleteLevel(const Source& level, const std::string& title, const Folders& folders) {
    const LooseLevel loose = copyOfLevel(level);
    const std::string chapter =
        realPath(level.folder) == realPath(folders.myMazes()) ? "" : level.folder.filename();
    putAway({{"title", legible(title)},
             {"name", bytesToJson(loose.fileName)},
             {"chapter", bytesToJson(chapter)},
             {"entry", loose.entry},
             {"index", loose.index}},
            folders, [&](const fs::path& content) {
                saveAtomically(content, loose.bytes);
                removeLevel(level);
            });
}

void deleteChapter(const Chapter& chapter, const Folders& folders) {
    putAway({{"title", legible(chapter.title)}, {"name", bytesToJson(chapter.folder.filename())}}, folders,
            [&](const fs::path& content) { moveFile(chapter.folder, content); });
}

std::vector<DeletedItem> listDeleted(const Folders& folders) {
    std::vector<DeletedItem> items;
    for (const fs::path& folder : listFolder(folders.deleted()).folders) {
        if (!isThere(folder / labelName) || !isThere(folder / contentName)) continue;
        Salvage().attempt([&] {
            const Json label = Json::parse(readFile(folder / labelName));
            if (!isNewerThan(label, deletedVersion))
                items.insert(items.begin(), {folder, label.at("title"), !label.contains("chapter")});
        });
    }
    return items;
}

fs::path restoreDeleted(const DeletedItem& item, const Folders& folders) {
    const std::string text = readFile(item.folder / labelName);
    LooseLevel level;
    fs::path chapter;
    const bool isSound = Salvage().attempt([&] {
        const Json label = Json::parse(text);
        level = {lastPartOf(label.at("name")), "", label.value("entry", ""),
                 label.value("index", std::size_t{0})};
        requireSound(!level.fileName.empty());
        if (!item.isChapter) chapter = lastPartOf(label.at("chapter"));
    });
    if (!isSound) throw FileError("its label is damaged");

    makeFolder(folders.myMazes());
    fs::path restored;
    if (item.isChapter) {
        restored = unusedPath(folders.myMazes(), level.fileName, "");
        moveFile(item.folder / contentName, restored);
    } else {
        level.bytes = readFile(item.folder / contentName);
        const bool hasChapter = !chapter.empty() && isThere(folders.myMazes() / chapter);
        restored = addLevel(hasChapter ? folders.myMazes() / chapter : folders.myMazes(), level, level.index);
    }
    removeFile(item.folder);
    return restored;
}

void emptyDeleted(const Folders& folders) {
    if (!removeFile(folders.deleted())) throw FileError("some of it cannot be removed");
}

} // namespace clew
