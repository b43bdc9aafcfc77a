#include "game/app/abandoned_drafts.hpp"

namespace clew {

void AbandonedDrafts::offerNext(const RestoreDraft& restore) {
    if (!mayHaveMore_) return;
    for (const std::filesystem::path& path : Draft::list(context_.folders.drafts())) {
        if (offered_.insert(path).second && offerDraft(context_, path, restore)) return;
    }
    mayHaveMore_ = false;
}

void AbandonedDrafts::startOver() {
    offered_.clear();
    lookAgain();
}

} // namespace clew
