#include "game/system/files.hpp"

#include "engine/formats/lines.hpp"
#include "game/system/posix/descriptor.hpp"
#include "game/system/stop_signals.hpp"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <fmt/format.h>
#include <fnmatch.h>
#include <mutex>
#include <optional>
#include <random>
#include <shared_mutex>
#include <sys/file.h>
#include <sys/stat.h>
#include <system_error>
#include <tuple>
#include <unistd.h>
#include <utility>

namespace clew {
namespace {

namespace fs = std::filesystem;
using FileStatus = struct stat;

[[noreturn]] void failBecause(std::string_view failure, int cause = errno) {
    throw FileError(fmt::format("{}: {}", failure, std::generic_category().message(cause)));
}

std::string readAll(int descriptor) {
    const auto requireWithinLimit = [](std::size_t size) {
        if (size > fileByteLimit)
            throw FileError(fmt::format("the file is over the limit of {} MiB", fileByteLimit >> 20U));
    };
    FileStatus status{};
    if (::fstat(descriptor, &status) != 0) failBecause("cannot read it");
    if (S_ISDIR(status.st_mode)) throw FileError("this is a folder, expected a file");
    const auto size = static_cast<std::size_t>(S_ISREG(status.st_mode) ? status.st_size : 0);
    requireWithinLimit(size);

    std::array<char, std::size_t{64} * 1024> block; // NOLINT(*-member-init): read() fills it
    std::string bytes;
    bytes.reserve(size > 0 ? size : block.size()); // doubling from here reaches the limit exactly
    while (true) {
        const ssize_t count = ::read(descriptor, block.data(), block.size());
        if (count == 0) return bytes;
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) failBecause("cannot read it");
        requireWithinLimit(bytes.size() + static_cast<std::size_t>(count));
        bytes.append(block.data(), static_cast<std::size_t>(count));
    }
}

void writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) failBecause("cannot write it");
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

/// The file at the end of a chain of symbolic links, which need not exist yet. Or, where the chain leads
/// through /dev/fd as /dev/stdout does, the descriptor: what the shell opened must not be replaced.
struct Destination {
    fs::path path;
    std::optional<int> descriptor;
};

Destination followLinks(fs::path path) {
    constexpr int longestChain = 40;
    std::error_code error;
    for (int links = 0; links < longestChain; ++links) {
        if (fs::equivalent(path.parent_path(), "/dev/fd", error) && fs::exists(path, error)) {
            if (const auto number = numberIn(path.filename().native()))
                return {path, static_cast<int>(*number)};
        }
        const fs::path target = fs::read_symlink(path, error);
        if (error) return {path, std::nullopt};
        path = path.parent_path() / target;
    }
    failBecause("cannot write it", ELOOP);
}

constexpr const char* temporaryPattern = ".clew-????????????????.tmp";

std::shared_mutex savesUnderWay;

/// The hidden file that a save writes and then renames. It is locked while in use, so an unlocked one was
/// left by a save that was killed.
class TemporaryFile {
public:
    TemporaryFile(const fs::path& folder, mode_t mode) {
        std::random_device random;
        do {
            path_ = folder / fmt::format(".clew-{:08x}{:08x}.tmp", random(), random());
            if (!file_.emplace(path_, O_WRONLY | O_CREAT | O_EXCL, mode).isOpen())
                failBecause("cannot write in its folder");
            ::flock(number(), LOCK_EX);
        } while (::access(path_.c_str(), F_OK) != 0); // another save cleared it away before it was locked
    }
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() { ::unlink(path_.c_str()); }

    const fs::path& path() const { return path_; }
    int number() const { return file_->number(); }

private:
    fs::path path_;
    std::optional<Descriptor> file_;
};

/// `old` is the file that is there now, if any.
void replaceFile(const fs::path& path, std::string_view bytes, const std::optional<FileStatus>& old) {
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    const std::shared_lock saving(savesUnderWay);
    clearStaleTemporaries(folder);

    const BlockedStopSignals signals; // Ctrl+C ends the program only once the temporary file has gone
    const TemporaryFile file(folder, old ? 0600 : 0666);
    if (old) {
        // Only root may change a file's owner, and some disks have no permissions. Neither should stop a
        // save.
        if (::fchown(file.number(), old->st_uid, old->st_gid) != 0)
            std::ignore = ::fchown(file.number(), ::geteuid(), old->st_gid);
        ::fchmod(file.number(), old->st_mode & 07777U);
    }
    writeAll(file.number(), bytes);
    if (::fsync(file.number()) != 0) failBecause("cannot write it");
    if (signals.isPending()) failBecause("cannot write it", EINTR);
    if (::rename(file.path().c_str(), path.c_str()) != 0) failBecause("cannot replace it");

    // Flush the folder too, which holds the new name. The save has happened even where a folder cannot be
    // flushed.
    if (const Descriptor entries(folder, O_RDONLY | O_DIRECTORY); entries.isOpen()) ::fsync(entries.number());
}

} // namespace

std::string readFile(const fs::path& path) {
    const Descriptor file(path, O_RDONLY);
    if (!file.isOpen()) failBecause("cannot open it");
    return readAll(file.number());
}

std::string readStandardInput() {
    return readAll(STDIN_FILENO);
}

void saveAtomically(const fs::path& path, std::string_view bytes) {
    const auto [target, descriptor] = followLinks(path);
    FileStatus old{};
    if (descriptor) {
        writeAll(*descriptor, bytes);
    } else if (::stat(target.c_str(), &old) != 0) {
        if (errno != ENOENT) failBecause("cannot write it");
        replaceFile(target, bytes, std::nullopt);
    } else if (S_ISREG(old.st_mode)) {
        // A rename would replace a read-only file, and access() would let root do so.
        if ((old.st_mode & 0222U) == 0) throw FileError("cannot write it: the file is read-only");
        if (::access(target.c_str(), W_OK) != 0) failBecause("cannot write it");
        replaceFile(target, bytes, old);
    } else if (S_ISDIR(old.st_mode)) {
        throw FileError("this is a folder, expected a file");
    } else {
        const Descriptor device(target, O_WRONLY);
        if (!device.isOpen()) failBecause("cannot write it");
        writeAll(device.number(), bytes);
    }
}

bool wouldLoseContent(const fs::path& path, std::string_view bytes) {
    const auto [target, descriptor] = followLinks(path);
    std::error_code error;
    if (descriptor || !fs::is_regular_file(target, error)) return false;
    const std::uintmax_t size = fs::file_size(target, error);
    try {
        return size > 0 && (size != bytes.size() || readFile(target) != bytes);
    } catch (const FileError&) {
        return true;
    }
}

void appendToFile(const fs::path& path, std::string_view bytes) {
    const Descriptor file(path, O_WRONLY | O_APPEND);
    if (!file.isOpen()) failBecause("cannot write it");
    writeAll(file.number(), bytes);
    if (::fsync(file.number()) != 0) failBecause("cannot write it");
}

void moveFile(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    if (error == std::errc::cross_device_link) {
        fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
        removeFile(error ? to : from);
    }
    if (error) failBecause("cannot move it", error.value());
}

bool removeFile(const fs::path& path) {
    std::error_code error;
    fs::remove_all(path, error);
    return !error;
}

void clearStaleTemporaries(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (::fnmatch(temporaryPattern, entry->path().filename().c_str(), 0) != 0) continue;
        const Descriptor file(entry->path(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
        if (file.isOpen() && ::flock(file.number(), LOCK_EX | LOCK_NB) == 0) ::unlink(entry->path().c_str());
    }
}

TemporaryFolder::TemporaryFolder() {
    std::error_code error;
    std::string name = fs::absolute(fs::temp_directory_path(error), error) / "clew-XXXXXX";
    if (error || ::mkdtemp(name.data()) == nullptr)
        failBecause("cannot make a temporary folder (see TMPDIR)", error ? ENOENT : errno);
    path_ = name;
}

void waitForSaves() {
    const std::unique_lock noneUnderWay(savesUnderWay);
}

} // namespace clew
