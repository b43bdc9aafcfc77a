#include "game/storage/transfer/backup.hpp"

#include "game/storage/profile/stored_json.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

namespace clew {

namespace fs = std::filesystem;

namespace {

constexpr const char* backupMark = "clewBackup"; // its value is the version
constexpr int backupVersion = 1;

bool staysInside(const fs::path& name) {
    return name.is_relative() && name.has_filename() && name.native().find('\0') == std::string::npos &&
           std::ranges::count(name, "..") == 0 && name.lexically_normal().has_filename() &&
           name.lexically_normal() != ".";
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

Backup readBackup(const std::string& text) {
    Backup backup;
    bool isNewer = false;
    const bool isSound = Salvage().attempt([&] {
        const Json json = Json::parse(text);
        isNewer = json.at(backupMark).get<double>() > backupVersion;
        for (const auto& file : json.at("files").get_ref<const Json::object_t&>()) {
            requireSound(staysInside(file.first));
            if (!Salvage().attempt([&] {
                    backup.files.emplace(fs::path(file.first).lexically_normal(), bytesFromJson(file.second));
                }))
                backup.damaged.push_back(file.first);
        }
    });
    if (isNewer) throw FileError("This backup is from a newer Clew. Nothing was changed.");
    if (!isSound) throw FileError("This backup is damaged or cut short. Nothing was changed.");
    return backup;
}

} // namespace clew
