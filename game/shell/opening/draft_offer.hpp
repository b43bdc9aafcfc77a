#pragma once

#include "game/shell/context.hpp"
#include "game/storage/profile/drafts.hpp"

namespace clew {

using RestoreDraft = std::function<void(const std::shared_ptr<Draft>&)>;

/// Offers the draft at `path`. False if it is not an abandoned one.
bool offerDraft(Context& context, const std::filesystem::path& path, const RestoreDraft& restore);

/// Offers the newest abandoned draft of a level's file, if it has one.
void offerDraftOf(Context& context, const std::filesystem::path& file, const RestoreDraft& restore);

} // namespace clew
