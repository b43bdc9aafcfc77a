#pragma once

#include "game/ui/drawing/canvas.hpp"

namespace clew {

/// The room inside a card in the middle of the window.
Rect roomInCard(const Rect& window, double width, double height);
/// Dims the window and draws a card in its middle. Returns the room inside.
Rect drawCard(Canvas& canvas, double width, double height);

} // namespace clew
