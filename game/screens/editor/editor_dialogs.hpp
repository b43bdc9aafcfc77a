#pragma once

#include "game/screens/editor/document.hpp"

// The editor's commands that make a whole maze, and so ask something or take time.

namespace clew {

void askNewMaze(Context& context, Document& document);

void askResize(Ui& ui, Sketch& sketch);
/// In the selection, if there is one.
void fillTheRest(Ui& ui, Sketch& sketch);
/// Likewise.
void makeHarder(Ui& ui, Sketch& sketch);
void clearMaze(Ui& ui, Sketch& sketch);

} // namespace clew
