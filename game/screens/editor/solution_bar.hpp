#pragma once

#include "game/screens/editor/editor_state.hpp"

namespace clew {

/// Below a puzzle: the buttons that play its solution, its stages, what in it does not matter, and its
/// bypasses.
void drawSolutionBar(Canvas& canvas, Controls& controls, Rect box, Inspector& inspector, const Pieces& pieces,
                     const CommandActions& actionFor);

} // namespace clew
