#include "game/screens/editor/draft_keeper.hpp"

namespace clew {

void DraftKeeper::continueWith(std::shared_ptr<Draft> draft) {
    discard();
    draft_ = std::move(draft);
}

void DraftKeeper::discard() {
    draft_->discard();
    draftedRevision_.reset();
    behind_ = 0;
}

void DraftKeeper::update(const EditSession& editSession, const EditedFile& file, Seconds elapsed) {

    const bool isBehind = editSession.stroke() || draftedRevision_ != editSession.history().revision();
    if (isBehind || draft_->failed()) {
        const Seconds delay = isBehind ? 1 : retryDelay;
        behind_ += elapsed;
        if (behind_ >= delay) writeNow(editSession, file);
        ui_.wakeAfter(delay - behind_);
    }
    if (draft_->poll()) ui_.wakeAfter(0.05);
    if (draft_->failed()) ui_.wakeAfter(retryDelay - behind_);
}

void DraftKeeper::writeNow(const EditSession& editSession, const EditedFile& file) {
    behind_ = 0;
    draft_->write({editSession.snapshot(), file.path(), file.contentHash()});
    draftedRevision_ = editSession.stroke() ? std::nullopt : std::optional(editSession.history().revision());
}

} // namespace clew
