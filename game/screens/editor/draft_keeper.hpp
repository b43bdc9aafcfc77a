#pragma once

#include "game/model/editing/sketch.hpp"
#include "game/screens/app.hpp"
#include "game/storage/drafts.hpp"

namespace clew {

/// Keeps a draft for exactly as long as a sketch has unsaved work, at most a second behind it.
class DraftKeeper {
public:
    explicit DraftKeeper(App& app) : app_(app), draft_(draftOf({})) {}

    /// Drops the draft so far. The next is of `file`, or with an empty path, of an untitled maze.
    void begin(const std::filesystem::path& file) { goOnWith(draftOf(file)); }
    /// Drops the draft so far, and keeps this one up instead.
    void goOnWith(std::shared_ptr<Draft> draft);
    void discard();
    void update(const Sketch& sketch, Seconds elapsed);

private:
    std::shared_ptr<Draft> draftOf(const std::filesystem::path& file) const;

    App& app_;
    std::shared_ptr<Draft> draft_;
    std::optional<std::uint64_t> draftedRevision_;
    Seconds behind_ = 0;
};

/// If a crash left a draft of `file` (or with an empty path, of an untitled maze), offers it.
void offerDraft(App& app, const std::filesystem::path& file,
                const std::function<void(const std::shared_ptr<Draft>&)>& restore);

} // namespace clew
