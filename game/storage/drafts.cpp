#include "game/storage/drafts.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/generators/random.hpp"
#include "game/storage/stored_json.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"

#include <fmt/format.h>

#include <map>
#include <random>

namespace clew {
namespace {

namespace fs = std::filesystem;

/// Two names for one file, such as a link and its target, have the same drafts.
std::string draftPrefix(const fs::path& file) {
    return file.empty() ? "untitled-" : fmt::format("{:016x}-", hashOf(realPath(file).native()));
}

} // namespace

Draft::Draft(const fs::path& folder, const fs::path& file, Warn warn)
    : file_(file), warn_(std::move(warn)), writer_(warn_) {
    std::random_device dice;
    if (!folder.empty())
        path_ = folder / fmt::format("{}{:08x}{:08x}.json", draftPrefix(file), dice(), dice());
}

fs::path Draft::lockPath() const {
    return fs::path(path_).replace_extension(".lock");
}

std::shared_ptr<Draft> Draft::findAbandoned(const fs::path& folder, const fs::path& file, const Warn& warn) {
    std::error_code error;
    std::multimap<fs::file_time_type, fs::path, std::greater<>> newestFirst;
    for (const fs::path& path : listFolder(folder).files) {
        if (path.filename().string().starts_with(draftPrefix(file)) && path.extension() == ".json") {
            newestFirst.emplace(fs::last_write_time(path, error), path);
        }
    }
    for (const auto& [time, path] : newestFirst) {
        auto draft = std::make_shared<Draft>(folder, file, warn);
        draft->path_ = path;
        try {
            draft->lock_ = FileLock::tryTake(draft->lockPath());
        } catch (const FileError& failure) {
            warn(fmt::format("The draft {} cannot be opened: {}", path.string(), failure.what()));
        }
        if (draft->lock_) draft->read();
        if (draft->recovered_) return draft;
    }
    return nullptr;
}

void Draft::read() {
    StoredJson(path_, warn_).load([&](const Json& json) {
        recovered_ =
            readMaze(json.at("maze").get_ref<const std::string&>(), {.squareLimit = gameSquareLimit}).maze;
    });
}

bool Draft::olderThanFile() const {
    std::error_code error; // a missing file is older than anything
    return fs::last_write_time(path_, error) < fs::last_write_time(file_, error);
}

void Draft::write(Maze maze) {
    if (path_.empty()) return;
    const auto explain = [](const std::exception& failure) {
        return fmt::format("No draft of your work was saved: {}", failure.what());
    };
    try {
        std::error_code error; // taking the lock reports the cause
        fs::create_directories(path_.parent_path(), error);
        if (!lock_) lock_.emplace(lockPath());
    } catch (const FileError& failure) {
        warn_(explain(failure));
        return;
    }
    writer_.submit([explain, path = path_, file = file_, maze = std::move(maze)](const Warn& warn) {
        try {
            const Json content{
                {"version", StoredJson::version}, {"file", pathToJson(file)}, {"maze", writeMaze(maze)}};
            saveAtomically(path, content.dump() + '\n');
        } catch (const std::exception& failure) {
            warn(explain(failure));
        }
    });
}

void Draft::discard() {
    if (!lock_) return;
    writer_.flush();
    std::error_code error;
    fs::remove(path_, error);
    fs::remove(lockPath(), error);
    lock_.reset();
}

} // namespace clew
