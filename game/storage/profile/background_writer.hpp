#pragma once

#include "game/storage/folders.hpp"
#include "game/system/task.hpp"

#include <functional>
#include <vector>

namespace clew {

/// Writes one file again and again without making the player wait for the disk. Writes never overlap,
/// and of those that pile up only the newest is done.
class BackgroundWriter {
public:
    /// It runs on another thread, so it must own all that it reads. If it fails, it throws the warning.
    using Write = std::function<void(const Warn&)>;

    explicit BackgroundWriter(Warn warn) : warn_(std::move(warn)) {}
    BackgroundWriter(const BackgroundWriter&) = delete;
    BackgroundWriter& operator=(const BackgroundWriter&) = delete;
    ~BackgroundWriter();

    void submit(Write write);
    /// Passes on warnings and begins the next write. True while there is work left.
    bool poll();
    /// Waits until all is written.
    void flush();
    /// Whether the last write that ended has failed.
    bool failed() const { return failed_; }

private:
    struct Outcome {
        std::vector<std::string> warnings;
        bool failed = false;
    };

    void collect();

    Warn warn_;
    Task<Outcome> running_;
    Write waiting_;
    bool failed_ = false;
};

} // namespace clew
