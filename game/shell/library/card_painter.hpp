#pragma once

#include "game/shell/library/level_cards.hpp"
#include "game/ui/drawing/canvas.hpp"

namespace clew {

// What the map, the menu and the endings all show of the player's journey.

/// "12 of 24" stars and so many laurels, centred or to one side of the row.
void drawTally(Canvas& canvas, Rect row, Tally tally, Align align);

/// A level in fog keeps its secret until it has been walked, and one that draws a picture then keeps its
/// thread.
void drawLevelPicture(Canvas& canvas, const Rect& box, const ListedLevel& level, const LevelCards& cards);

} // namespace clew
