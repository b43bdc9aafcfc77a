#pragma once

#include "game/shell/opening/draft_offer.hpp"

#include <set>

namespace clew {

/// Offers the drafts that editors have left behind, one at a time and each only once.
class AbandonedDrafts {
public:
    explicit AbandonedDrafts(Context& context) : context_(context) {}

    /// Does nothing once all have been offered.
    void offerNext(const RestoreDraft& restore);
    /// For when more drafts may have arrived.
    void lookAgain() { mayHaveMore_ = true; }
    /// Those that the user put off will be offered again too.
    void startOver();

private:
    Context& context_;
    std::set<std::filesystem::path> offered_;
    bool mayHaveMore_ = true;
};

} // namespace clew
