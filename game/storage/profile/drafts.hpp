#pragma once

#include "game/model/level.hpp"
#include "game/storage/profile/background_writer.hpp"
#include "game/system/file_lock.hpp"

#include <memory>
#include <optional>

namespace clew {

/// One editor's copy of its unsaved work, in a file of its own.
///
/// The editor holds a lock beside it. So a draft whose lock is free was abandoned, and the draft of an editor
/// that is still running is never offered or touched.
class Draft {
public:
    struct Content {
        std::shared_ptr<const Level> level;
        std::filesystem::path file; ///< Empty for an untitled level.
        std::string cameFrom;       ///< The hash of what that file held when the edits began. See EditedFile.
    };

    /// Nothing is written yet.
    Draft(std::filesystem::path folder, Warn warn);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    /// Leaves the draft on disk, unless it was discarded.
    ~Draft() = default;

    /// The drafts in a folder, newest first, or only those of one `file`.
    static std::vector<std::filesystem::path> list(const std::filesystem::path& folder,
                                                   const std::optional<std::filesystem::path>& file = {});
    /// Takes over one of those. Null if its editor is still running, or it cannot be read.
    static std::shared_ptr<Draft> takeOver(const std::filesystem::path& path, const Warn& warn);

    /// What a draft that was taken over held.
    const Content& recovered() const { return recovered_; }

    void write(Content content);
    void discard();
    /// True while a write is under way. Call it until it is not.
    bool poll() { return writer_.poll(); }
    /// Whether the last write has failed.
    bool failed() const { return !folder_.empty() && (!lock_ || writer_.failed()); }

private:
    std::filesystem::path lockPath() const;

    std::filesystem::path folder_;
    std::filesystem::path path_; ///< Chosen at the first write.
    Warn warn_;
    Content recovered_;
    std::optional<FileLock> lock_;
    BackgroundWriter writer_; ///< After the lock, so that it has finished before the lock is lifted.
};

} // namespace clew
