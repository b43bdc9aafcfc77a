#include "game/screens/editor/draft_keeper.hpp"

namespace clew {

void DraftKeeper::goOnWith(std::shared_ptr<Draft> draft) {
    discard();
    draft_ = std::move(draft);
}

void DraftKeeper::discard() {
    draft_->discard();
    draftedRevision_.reset();
    behind_ = 0;
}

void DraftKeeper::update(const Sketch& sketch, const EditedFile& file, Seconds elapsed) {
    constexpr Seconds delay = 1;
    if (sketch.stroke() || draftedRevision_ != sketch.history().revision()) {
        behind_ += elapsed;
        if (behind_ >= delay) writeNow(sketch, file);
        stage_.wakeAfter(delay - behind_);
    }
    if (draft_->poll()) stage_.wakeAfter(0.05);
}

void DraftKeeper::writeNow(const Sketch& sketch, const EditedFile& file) {
    behind_ = 0;
    draft_->write({sketch.snapshot(), file.path(), file.content()});
    draftedRevision_ = sketch.stroke() ? std::nullopt : std::optional(sketch.history().revision());
}

} // namespace clew
