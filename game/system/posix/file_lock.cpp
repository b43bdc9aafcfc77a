#include "game/system/file_lock.hpp"

#include "game/system/files.hpp"

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace clew {
namespace {

int openLockFile(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) throw FileError(std::generic_category().message(errno));
    return descriptor;
}

} // namespace

FileLock::FileLock(const std::filesystem::path& path) : FileLock(openLockFile(path)) {
    while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
}

std::optional<FileLock> FileLock::tryTake(const std::filesystem::path& path) {
    FileLock lock(openLockFile(path));
    if (flock(lock.descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
    return lock;
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

} // namespace clew
