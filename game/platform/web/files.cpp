#include "game/system/files.hpp"

#include "game/platform/web/page.hpp"
#include "game/system/file_lock.hpp"
#include "game/system/folder_listing.hpp"

// Files lie in Emscripten's memory, and storage.js keeps the user's in the browser as well.

namespace clew {

std::string readFile(const std::filesystem::path& path) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) throw FileError("this is a folder, expected a file");
    if (!isThere(path)) throw FileError("cannot open it: there is no such file");
    return scriptObject("storage").call<std::string>("read", path.string());
}

void saveAtomically(const std::filesystem::path& path, std::string_view bytes) {
    const auto problem =
        scriptObject("storage").call<std::string>("write", realPath(path).string(), viewOf(bytes));
    if (!problem.empty()) throw FileError(problem);
}

void appendToFile(const std::filesystem::path& path, std::string_view bytes) {
    const auto problem =
        scriptObject("storage").call<std::string>("append", realPath(path).string(), viewOf(bytes));
    if (!problem.empty()) throw FileError(problem);
}

void moveFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    try {
        if (std::filesystem::is_directory(from)) {
            makeFolder(to);
            for (const auto& entry : std::filesystem::recursive_directory_iterator(from)) {
                if (!entry.is_directory())
                    saveAtomically(to / entry.path().lexically_relative(from), readFile(entry));
            }
        } else {
            saveAtomically(to, readFile(from));
        }
    } catch (const FileError&) {
        removeFile(to);
        throw;
    }
    removeFile(from);
}

bool removeFile(const std::filesystem::path& path) {
    scriptObject("storage").call<void>("forget", realPath(path).string());
    std::error_code error;
    std::filesystem::remove_all(path, error);
    return !error;
}

void clearStaleTemporaries(const std::filesystem::path& /*folder*/) {
} // a save in the browser makes no temporary file

/// This never waits: a tab finishes its current task before it sees another tab's changes.
FileLock::FileLock(const std::filesystem::path& path)
    : FileLock(scriptObject("storage").call<int>("lock", path.string())) {}

std::optional<FileLock> FileLock::tryTake(const std::filesystem::path& path) {
    if (scriptObject("storage").call<bool>("isLocked", path.string())) return std::nullopt;
    return FileLock(path);
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) scriptObject("storage").call<void>("unlock", descriptor_);
}

} // namespace clew
