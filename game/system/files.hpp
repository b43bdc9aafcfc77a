#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace clew {

/// Why a file could not be read or written. The message gives the cause, and the caller names the file.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline constexpr std::size_t fileByteLimit = std::size_t{128} << 20U;

/// The whole file, of at most 128 MiB. Throws FileError.
std::string readFile(const std::filesystem::path& path);

/// The same for standard input.
std::string readStandardInput();

/// Replaces the file in one step and flushes it to the disk, so a crash leaves the old file or the new one.
/// It keeps the file's permissions and follows a symbolic link. A device or a pipe is only written to.
/// Throws FileError.
void saveAtomically(const std::filesystem::path& path, std::string_view bytes);

/// Whether saving `bytes` there would destroy something: a file that is not empty, and holds other bytes.
bool wouldLoseContent(const std::filesystem::path& path, std::string_view bytes);

/// Adds to the end of a file, and flushes it to the disk. Throws FileError.
void appendToFile(const std::filesystem::path& path, std::string_view bytes);

/// Makes a folder, and those above it. Throws FileError.
inline void makeFolder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw FileError("cannot make the folder: " + error.message());
}

/// Moves a file, or a folder and its contents, to a path that is free. Throws FileError.
void moveFile(const std::filesystem::path& from, const std::filesystem::path& to);

/// Removes a file, or a folder and its contents. False if it is still there.
bool removeFile(const std::filesystem::path& path);

/// Removes the hidden files that saves leave in a folder when they are killed. Each save does so too.
void clearStaleTemporaries(const std::filesystem::path& folder);

/// Waits for saves on other threads. Call it before the program ends.
void waitForSaves();

/// A new folder that only this user can enter. The destructor removes it and its contents.
class TemporaryFolder {
public:
    /// Throws FileError.
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() { removeFile(path_); }

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// The time and size of a file, which show whether it has changed. All missing files have the same stamp.
struct FileStamp {
    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;

    static FileStamp of(const std::filesystem::path& path) {
        std::error_code error;
        return {std::filesystem::last_write_time(path, error), std::filesystem::file_size(path, error)};
    }
    bool operator==(const FileStamp&) const = default;
};

} // namespace clew
