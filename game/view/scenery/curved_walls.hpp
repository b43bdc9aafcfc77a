#pragma once

#include "game/view/scenery/curve_tiles.hpp"
#include "game/view/scenery/scene.hpp"

namespace clew {

// The raised look of wall_tiles.hpp, for walls that run at any angle.

void drawCurvedWalls(Canvas& canvas, const Projection& view, std::span<const Curve> walls, const Scene& scene,
                     double opacity);

/// The side of the board, below its outer walls.
void drawCurvedBoardEdge(Canvas& canvas, const Projection& view, std::span<const Curve> outerWalls,
                         const Scene& scene);

} // namespace clew
