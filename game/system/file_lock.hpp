#pragma once

#include <filesystem>
#include <optional>
#include <utility>

namespace clew {

/// A lock that is shared with other running copies of the game. The system releases it when the process ends,
/// however it ends.
class FileLock {
public:
    /// Waits until the lock is free. Throws FileError if the lock's file cannot be made.
    explicit FileLock(const std::filesystem::path& path);
    /// None if the lock is already held.
    static std::optional<FileLock> tryTake(const std::filesystem::path& path);

    FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    FileLock& operator=(FileLock&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~FileLock();

private:
    explicit FileLock(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

} // namespace clew
