#pragma once

#include "game/screens/editor/analysis_words.hpp"
#include "game/ui/widgets/controls.hpp"

namespace clew {

/// Whether the level can be solved, and its figures. A slow analysis gets a button that stops it. A puzzle
/// has one that counts its positions.
void drawInspectorPanel(Canvas& canvas, Controls& controls, Rect box, Inspector& inspector,
                        const Action& toggleCounting);

/// Its label at the left and its value at the right, in letters of that size.
void drawFigureRow(Canvas& canvas, Rect row, const Figure& figure, double size = type::body.size);

} // namespace clew
