#pragma once

#include "game/view/camera.hpp"
#include "game/view/painters/floor_plan.hpp"

namespace clew {

/// Ice lies under the walls and the trails, and the rest stand on them. Bridges, and the pegs that have
/// thread on them, are in neither layer.
enum class PieceLayer : std::uint8_t { floor, standing };

void drawPieces(Canvas& canvas, const Projection& view, const FloorPlan& plan, PieceLayer layer);

/// One piece, in a square of that size, as it looks while those switches are on.
void drawPiece(Canvas& canvas, Point centre, double size, Piece piece, Switches on = {}, double opacity = 1);

/// `crouch` is from 0 to 1.
void drawMinotaur(Canvas& canvas, Point centre, double squareSize, double crouch = 0, bool isStuck = false);

/// From the right of `row`, the keys that a level has: bright if they are held.
void drawKeyRing(Canvas& canvas, Rect row, const Pieces& pieces, Position position);

} // namespace clew
