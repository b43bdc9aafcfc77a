#pragma once

#include "game/model/editing/edit_session.hpp"
#include "game/shell/context.hpp"
#include "game/storage/library/edited_file.hpp"
#include "game/storage/profile/drafts.hpp"

namespace clew {

/// Keeps a draft of the level being edited, at most a second behind it.
class DraftKeeper {
public:
    explicit DraftKeeper(Context& context)
        : ui_(context.ui), draft_(std::make_shared<Draft>(context.folders.drafts(), context.warn)) {}

    /// Discards the current draft, and writes to this one from now on.
    void continueWith(std::shared_ptr<Draft> draft);
    void discard();

    void update(const EditSession& editSession, const EditedFile& file, Seconds elapsed);
    void writeNow(const EditSession& editSession, const EditedFile& file);

private:
    Ui& ui_;
    std::shared_ptr<Draft> draft_;
    std::optional<std::uint64_t> draftedRevision_;
    Seconds behind_ = 0;
};

} // namespace clew
