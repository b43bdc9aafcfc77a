#pragma once

#include "game/model/editing/inspector.hpp"
#include "game/ui/widgets/controls.hpp"

namespace clew {

/// Whether the level can be solved, and its figures. A slow analysis gets a button that stops it. A puzzle
/// has one that counts its positions.
void drawInspectorPanel(Canvas& canvas, Controls& controls, Rect box, Inspector& inspector,
                        const Action& toggleCounting);

} // namespace clew
