#pragma once

#include "game/shell/library/level_cards.hpp"
#include "game/ui/drawing/canvas.hpp"

namespace clew {

// What the map, the menu and the endings all show of the player's journey.

/// "12 of 24" stars and so many laurels, centred or to one side of the row.
void drawTally(Canvas& canvas, Rect row, Tally tally, Align align);
double widthOfTally(Canvas& canvas, Tally tally);

/// Only the outline of its floor, for a level that lies well ahead.
void drawVeiledLevel(Canvas& canvas, const Rect& box, const ListedLevel& level, const LevelCards& cards);

/// A level in fog is drawn dark until it is finished. A finished level whose route draws a picture shows that
/// route.
void drawLevelPicture(Canvas& canvas, const Rect& box, const ListedLevel& level, const LevelCards& cards);

} // namespace clew
