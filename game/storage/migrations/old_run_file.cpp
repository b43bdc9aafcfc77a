#include "game/storage/migrations/old_run_file.hpp"

#include "game/storage/profile/run_json.hpp"
#include "game/system/folder_listing.hpp"

namespace clew {

void migrateRunFile(const Folders& folders, const Warn& warn,
                    const std::function<bool(const SavedRun&)>& store) {
    const std::filesystem::path file = folders.inUser("run.json");
    if (!isThere(file)) return;
    std::optional<SavedRun> run;
    const bool mayRemove = StoredJson(file, 1, warn).loadOnce([&](const Json& content, Salvage&) {
        const Json& json = content.at("run");
        if (json.is_null()) return;
        const std::string fingerprint = json.at("fingerprint");
        requireSound(fingerprint.find_first_not_of("0123456789abcdef") == std::string::npos);
        run = {json.at("title"), sourceFromJson(json), fingerprint, nullptr, logFromJson(json.at("log"))};
    });
    const bool isStored = !run || store(*run);
    if (isStored && mayRemove) removeFile(file);
}

} // namespace clew
