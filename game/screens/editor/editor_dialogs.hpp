#pragma once

#include "game/screens/editor/document.hpp"

// The editor's commands that make a whole maze, and so ask something or take time.

namespace clew {

void askNewMaze(Context& context, Document& document);

void askResize(Stage& stage, Sketch& sketch);
/// In the selection, if there is one.
void fillTheRest(Stage& stage, Sketch& sketch);
/// Likewise.
void makeHarder(Stage& stage, Sketch& sketch);
void clearMaze(Stage& stage, Sketch& sketch);

} // namespace clew
