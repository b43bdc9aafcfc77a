#pragma once

#include "game/view/camera.hpp"
#include "game/view/painters/floor_plan.hpp"

// What runs left and right goes over a bridge, and what runs up and down goes under it. So a deck covers all
// that has been drawn, and what goes over it is then drawn again.

namespace clew {

/// One deck, with the wool and the thread that lie on it.
void drawBridge(Canvas& canvas, const Projection& view, const FloorPlan& plan, Square square);

/// Each one in view. `drawOnDeck` may draw more, which is clipped to the deck.
void drawBridges(Canvas& canvas, const Projection& view, const FloorPlan& plan,
                 const std::function<void()>& drawOnDeck = {});

} // namespace clew
