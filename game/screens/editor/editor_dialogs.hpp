#pragma once

#include "game/screens/editor/document.hpp"

// The editor's commands that make a whole maze, and so ask something or take time.

namespace clew {

void askNewMaze(Context& context, Document& document);

void askResize(Ui& ui, EditSession& editSession);
/// In the selection, if there is one.
void fillTheRest(Ui& ui, EditSession& editSession);
/// Likewise.
void makeHarder(Ui& ui, EditSession& editSession);
void clearMaze(Ui& ui, EditSession& editSession);

} // namespace clew
