#pragma once

#include "engine/level/level.hpp"
#include "game/pictures/drawing.hpp"

// Pieces on paper are plain symbols, which read without their colour.

namespace clew {

/// Before the walls, which cover the edges of ice.
void drawPieceSymbols(Pen& pen, const Pieces& pieces, Placement placement);
/// Faint lines between the squares, to count steps and links by, and a grey for rock, so that a pillar is not
/// taken for a room.
void drawRuling(Pen& pen, const Level& level, Placement placement);

/// Beside its rule.
void drawSymbolOfKind(Pen& pen, PieceKind kind, PagePoint middle, double side);

/// A ring where he stood before.
void drawMinotaurOutline(Pen& pen, Square square, Placement placement);

} // namespace clew
