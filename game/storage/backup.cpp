#include "game/storage/backup.hpp"

#include "game/storage/stored_json.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

constexpr const char* backupMark = "clewBackup"; // its value is the version
constexpr int backupVersion = 1;

bool staysInside(const fs::path& name) {
    return name.is_relative() && name.has_filename() && std::ranges::count(name, "..") == 0;
}

void restoreFile(const fs::path& name, const std::string& bytes, const Folders& folders, Profile& profile) {
    fs::path path = folders.inUser(name);
    if (profile.takeIn(name, bytes)) return;
    if (isThere(path)) {
        // Of a run, a mark or a list, the one that is here is the one in use.
        if (*name.begin() != folders.myMazes().filename() || name.extension() == ".json") return;
        for (const fs::path& sibling : listFolder(path.parent_path()).files) {
            if (sibling.stem().string().starts_with(name.stem().string()) && readFile(sibling) == bytes)
                return;
        }
        path = unusedPath(path.parent_path(), name.stem(), name.extension());
    }
    std::error_code error; // the save reports the cause
    fs::create_directories(path.parent_path(), error);
    saveAtomically(path, bytes);
}

} // namespace

std::string backupOf(const Folders& folders) {
    Json files = Json::object();
    for (std::vector<fs::path> waiting{folders.user}; !waiting.empty();) {
        const FolderListing listing = listFolder(waiting.back());
        waiting.pop_back();
        waiting.insert(waiting.end(), listing.folders.begin(), listing.folders.end());
        for (const fs::path& file : listing.files) {
            if (file.extension() != ".lock")
                files[file.lexically_relative(folders.user).string()] = bytesToJson(readFile(file));
        }
    }
    return lineOf({{backupMark, backupVersion}, {"files", files}});
}

bool isBackup(const fs::path& file) try {
    return file.extension() == ".json" && readFile(file).substr(0, 64).find(backupMark) != std::string::npos;
} catch (const FileError&) {
    return false;
}

std::size_t restoreBackup(const fs::path& file, const Folders& folders, Profile& profile) {
    // It is all read before any is written, so that a damaged backup changes nothing.
    std::map<fs::path, std::string> files;
    bool isNewer = false;
    const bool isSound = Salvage().attempt([&] {
        const Json backup = Json::parse(readFile(file));
        isNewer = backup.at(backupMark).get<double>() > backupVersion;
        for (const auto& [name, content] : backup.at("files").get_ref<const Json::object_t&>()) {
            requireSound(staysInside(name));
            files[name] = bytesFromJson(content);
        }
    });
    if (isNewer) throw FileError("This backup is from a newer Clew. Nothing was changed.");
    if (!isSound) throw FileError("This backup is damaged or cut short. Nothing was changed.");
    if (folders.user.empty()) throw FileError("There is no folder to store things in.");
    for (const auto& [name, bytes] : files) restoreFile(name, bytes, folders, profile);
    profile.runs().list();
    return files.size();
}

} // namespace clew
