#pragma once

#include "game/screens/editor/document.hpp"

// Saving a document, and the questions on the way. In each, `then` runs only if the level was saved.

namespace clew {

void save(Context& context, Document& document, const Action& then = {});
void saveAs(Context& context, Document& document, const Action& then = {});
/// Asks which of the user's chapters, or for a new one, and saves the level as its last.
void saveInChapter(Context& context, Document& document);

/// Acts at once if no work would be lost, and otherwise asks.
void askToSaveThen(Context& context, Document& document, const Action& action);

/// Where a file dialog begins: beside the file, unless that is a shipped level.
std::filesystem::path folderFor(const Context& context, const Document& document);

/// Only in a browser. The level stays as saved or unsaved as it was.
void download(Context& context, Document& document);

} // namespace clew
