#pragma once

#include "game/view/camera.hpp"
#include "game/view/scene.hpp"

namespace clew {

/// The colour of a square, apart from its walls and strands.
inline Color floorColor(const Theme& theme, const Scene& scene, Square square) {
    if (!scene.isSeen(square)) return mix(theme.background, theme.line, 0.12);
    if (scene.maze.isSolid(square)) return theme.block();
    if (const Color tint = scene.tint ? scene.tint(square) : Color{}; tint.alpha > 0) return tint;
    return scene.isRock(square) ? theme.rock() : theme.floor;
}

/// For a block: the floor of a path square that touches it.
inline Color floorBeside(const Theme& theme, const Scene& scene, Square block) {
    if (!scene.tint) return theme.floor;
    for (const Square offset : {Square{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}}) {
        if (scene.maze.isPath(block + offset)) return floorColor(theme, scene, block + offset);
    }
    return theme.floor;
}

/// A maze from so far that its squares are a few pixels, or less than one. It is drawn pixel by pixel, so
/// the cost is bounded by the window.
void drawDistantView(Canvas& canvas, const Projection& view, const Scene& scene);

} // namespace clew
