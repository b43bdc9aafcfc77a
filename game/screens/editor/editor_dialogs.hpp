#pragma once

#include "game/screens/editor/document.hpp"

// The editor's commands that ask something, or take time.

namespace clew {

void askNewMaze(App& app, Document& document);
void askGenerate(App& app, Document& document);
void askResize(App& app, Document& document);
void askOpen(App& app, Document& document);
void askExport(App& app, Document& document);
/// In the selection, if there is one.
void fillTheRest(App& app, Document& document);

} // namespace clew
