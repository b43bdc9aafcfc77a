#pragma once

#include "engine/formats/reading.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>

namespace clew {

/// The file behind an editor, and what was in it when the editor last read or wrote it.
class EditedFile {
public:
    /// An empty path is an untitled maze.
    explicit EditedFile(const std::filesystem::path& path = {}, std::optional<HeaderOrder> header = {});

    const std::filesystem::path& path() const { return path_; }
    std::optional<HeaderOrder> header() const { return header_; }
    bool untitled() const { return path_.empty(); }
    /// False if saving would change the format, or drop title lines or notes.
    bool plain() const { return plain_; }

    /// Throws FileError or FormatError.
    Maze load();
    /// Throws FileError or FormatError.
    void save(const Maze& maze);

    /// Quick enough to ask every second: whether the file's size or time has changed since the last asking.
    bool touched();
    /// Whether the file now holds something other than what was read or written. A missing file holds nothing
    /// that a save could destroy, so it has not.
    bool changedOnDisk() const;
    /// For edits that were not made to what the file now holds: it then counts as changed.
    void forgetContent() { content_.reset(); }

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;

        bool operator==(const Stamp&) const = default;
    };

    Stamp stampNow() const;

    std::filesystem::path path_;
    std::optional<HeaderOrder> header_;
    bool plain_ = true;
    Stamp stamp_;
    std::optional<std::size_t> content_; ///< A hash of the bytes.
};

} // namespace clew
