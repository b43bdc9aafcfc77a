#pragma once

#include "game/screens/editor/document.hpp"

// The ways that another level comes into the editor. Each asks first if that would lose work.

namespace clew {

/// A file that does not exist yet is a new level of that name. `accepted` is a draft of the file which the
/// user has asked to restore. Without it, any draft of the file is offered.
void openOrCreate(Context& context, Document& document, const Source& file,
                  const std::shared_ptr<Draft>& accepted = {});
void askOpen(Context& context, Document& document);
void openClipboard(Context& context, Document& document);
/// The level of another tab, unless that is this one already.
void openFromTab(Context& context, Document& document, const LoadedLevel& level);
void restoreDraft(Context& context, Document& document, const std::shared_ptr<Draft>& draft);

/// Reads the file again if it has changed and there are no edits, so that a text editor works beside this
/// one.
void followFile(Context& context, Document& document);

} // namespace clew
