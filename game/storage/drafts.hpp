#pragma once

#include "engine/maze/maze.hpp"
#include "game/storage/background_writer.hpp"
#include "game/system/file_lock.hpp"

#include <filesystem>
#include <memory>
#include <optional>

namespace clew {

/// One editor's copy of its unsaved work, in a file of its own.
///
/// The editor holds a lock beside it. So a draft whose lock is free was left by a crash, and the draft
/// of an editor that is still running is never offered or touched.
class Draft {
public:
    /// For the maze in `file`, or with an empty path, for an untitled maze. Nothing is written yet.
    Draft(const std::filesystem::path& folder, const std::filesystem::path& file, Warn warn);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    /// Leaves the draft on disk, unless it was discarded.
    ~Draft() = default;

    /// Takes over the newest draft of `file` that a crash left behind. Null if there is none.
    static std::shared_ptr<Draft> findAbandoned(const std::filesystem::path& folder,
                                                const std::filesystem::path& file, const Warn& warn);

    /// What an abandoned draft held.
    const std::optional<Maze>& recovered() const { return recovered_; }
    /// Whether the real file has been written since the draft was.
    bool olderThanFile() const;
    void write(Maze maze);
    void discard();
    /// True while a write is under way. Call it until it is not.
    bool poll() { return writer_.poll(); }

private:
    std::filesystem::path lockPath() const;
    /// Warns if it cannot.
    void read();

    std::filesystem::path path_;
    std::filesystem::path file_;
    Warn warn_;
    std::optional<Maze> recovered_;
    std::optional<FileLock> lock_;
    BackgroundWriter writer_; ///< After the lock, so that it has finished before the lock is lifted.
};

} // namespace clew
