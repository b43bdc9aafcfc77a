#pragma once

#include "game/model/level.hpp"

#include <filesystem>
#include <optional>

namespace clew {

/// A hash of a file's bytes, the same in every release. A draft stores it, to tell whether its file has
/// changed.
std::string contentHashOf(std::string_view bytes);

/// The file behind an editor, and what was in it when the editor last read or wrote it.
class EditedFile {
public:
    /// An empty path is an untitled level.
    explicit EditedFile(const std::filesystem::path& path = {}, ImportChoices importChoices = {});

    const std::filesystem::path& path() const { return path_; }
    bool untitled() const { return path_.empty(); }
    Source source() const { return Source::ofFile(path_, importChoices_); }
    /// False if saving would change the format, or drop title lines or notes.
    bool plain() const { return plain_; }
    /// What a chapter's list says of it.
    const Details& listed() const { return listed_; }
    const ChapterLook& look() const { return look_; }

    /// These two throw FileError or FormatError.
    Level load();
    void save(const Level& level);

    /// Quick enough to ask every second: whether the file has been written, or removed, since this looked at
    /// it.
    bool stampChanged() const { return FileStamp::of(path_) != stamp_; }
    /// Whether the file now holds something other than what was read or written. A missing file holds nothing
    /// that a save could destroy, so it has not.
    bool changedOnDisk() const;

    /// The hash of what was read or written. Empty if nothing was.
    const std::string& contentHash() const { return contentHash_; }
    /// For a restored draft, whose edits began from an earlier content of the file.
    void setContentHash(std::string hash) { contentHash_ = std::move(hash); }

private:
    void readList();

    std::filesystem::path path_;
    ImportChoices importChoices_;
    Details listed_;
    ChapterLook look_;
    bool plain_ = true;
    bool hasSection_ = false;
    FileStamp stamp_;
    std::string contentHash_;
};

} // namespace clew
