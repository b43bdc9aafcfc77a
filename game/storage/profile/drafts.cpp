#include "game/storage/profile/drafts.hpp"

#include "engine/formats/catalogue.hpp"
#include "game/storage/library/edited_file.hpp"
#include "game/storage/migrations/old_drafts.hpp"
#include "game/storage/profile/stored_json.hpp"
#include "game/system/folder_listing.hpp"

#include <fmt/format.h>
#include <random>

namespace clew {
namespace {

namespace fs = std::filesystem;

constexpr int draftVersion = 2;

/// Two names for one file, such as a link and its target, have the same drafts.
std::string draftPrefix(const fs::path& file) {
    return (file.empty() ? "untitled" : contentHashOf(realPath(file).native())) + '-';
}

} // namespace

Draft::Draft(fs::path folder, Warn warn)
    : folder_(std::move(folder)), warn_(std::move(warn)), writer_(warn_) {}

fs::path Draft::lockPath() const {
    return fs::path(path_).replace_extension(".lock");
}

std::vector<fs::path> Draft::list(const fs::path& folder, const std::optional<fs::path>& file) {
    std::vector<fs::path> drafts = newestFilesIn(folder, ".json");
    const std::string prefix = file ? draftPrefix(*file) : "";
    std::erase_if(drafts,
                  [&](const fs::path& draft) { return !draft.filename().native().starts_with(prefix); });
    return drafts;
}

std::shared_ptr<Draft> Draft::takeOver(const fs::path& path, const Warn& warn) {
    if (!isThere(path)) return nullptr;
    auto draft = std::make_shared<Draft>(path.parent_path(), warn);
    draft->path_ = path;
    try {
        draft->lock_ = FileLock::tryTake(draft->lockPath());
    } catch (const FileError& failure) {
        warn(fmt::format("The draft {} cannot be opened: {}", path.string(), failure.what()));
    }
    if (!draft->lock_) return nullptr;

    StoredJson(path, draftVersion, warn).loadOnce([&](const Json& json, Salvage& salvage) {
        Level level = readMaze(json.at("maze").get_ref<const std::string&>(), {gameSquareLimit}).level();
        fs::path file;
        salvage.attempt([&] { file = bytesFromJson(json.at("file")); });
        const bool knowsOrigin = json.contains("cameFrom") && json.at("cameFrom").is_string();
        const std::string cameFrom =
            knowsOrigin ? json.at("cameFrom").get<std::string>() : completeOldDraft(level, file, path);
        draft->recovered_ = {shared(std::move(level)), file, cameFrom};
    });
    return draft->recovered_.level ? draft : nullptr;
}

void Draft::write(Content content) {
    if (folder_.empty()) return;
    const auto explain = [](const std::exception& failure) {
        return fmt::format("No draft of your work was saved: {}", failure.what());
    };
    try {
        std::error_code error; // taking the lock reports the cause
        fs::create_directories(folder_, error);
        if (!lock_) {
            std::random_device dice;
            path_ = folder_ / fmt::format("{}{:08x}{:08x}.json", draftPrefix(content.file), dice(), dice());
            lock_.emplace(lockPath());
        }
    } catch (const FileError& failure) {
        warn_(explain(failure));
        return;
    }

    writer_.submit([explain, path = path_, content = std::move(content)](const Warn&) {
        try {
            saveAtomically(path, lineOf({{"version", draftVersion},
                                         {"file", bytesToJson(content.file)},
                                         {"cameFrom", content.cameFrom},
                                         {"maze", writeLevel(*content.level)}}));
        } catch (const std::exception& failure) {
            throw FileError(explain(failure));
        }
    });
}

void Draft::discard() {
    if (!lock_) return;
    writer_.flush();
    removeFile(path_);
    removeFile(lockPath());
    lock_.reset();
}

} // namespace clew
