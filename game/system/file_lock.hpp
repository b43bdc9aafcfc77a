#pragma once

#include <filesystem>
#include <optional>
#include <utility>

namespace clew {

/// A claim that other running games respect. The system lifts it when the process ends, however it ends.
class FileLock {
public:
    /// Waits its turn. Throws FileError if the lock's file cannot be made.
    explicit FileLock(const std::filesystem::path& path);
    /// None if another holds it.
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
