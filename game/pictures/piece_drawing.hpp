#pragma once

#include "engine/puzzle/waypoints.hpp"
#include "game/pictures/drawing.hpp"

// Pieces on paper are plain symbols, which read without their colour.

namespace clew {

/// Before the walls, which cover the edges of ice.
void drawPieceSymbols(Pen& pen, const Pieces& pieces, Placement placement);
/// For the margin of the rules. It fills the first square.
void drawThreadSymbol(Pen& pen, Placement placement);

void drawNumberedStops(Pen& pen, std::span<const Waypoint> waypoints, Placement placement);

} // namespace clew
