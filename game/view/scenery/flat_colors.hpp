#pragma once

#include "game/view/painters/floor_plan.hpp"
#include "game/view/scenery/light.hpp"

namespace clew {

/// The colours of a flat drawing: the theme's, or those of a scene that is too far away for detail.
struct FlatColors {
    Color floor, wall, block, rock, unseen, grid;

    static FlatColors of(const Theme& theme, const FloorPlan& plan) {
        if (theme.flat)
            return {theme.floor,
                    mix(theme.floor, theme.wall, plan.wallOpacity),
                    theme.block(),
                    theme.rock(),
                    mix(theme.background, theme.line, 0.12),
                    mix(theme.rock(), theme.wall, 0.16)};
        const Scene& scene = *plan.scene;
        // On a dimmed floor it is the tops of the walls that show.
        const Color wall =
            mix(mix(scene.front, scene.outline, 0.3), mix(scene.top, scene.front, 0.3), plan.dimming);
        const Color floor = plan.dimmed(scene.floor);
        return {floor,
                mix(floor, wall, plan.wallOpacity),
                wall,
                {},
                darknessOf(scene),
                mix(scene.near, white, 0.1)};
    }

    /// The colour of a square, apart from its walls and trails.
    Color groundOf(const FloorPlan& plan, Square square) const {
        if (!plan.isSeen(square)) return unseen;
        if (plan.maze.isSolid(square)) return block;
        const Color tint = plan.tint ? plan.tint(square) : Color{};
        if (!plan.isRock(square)) return washed(floor, tint);
        return tint.alpha > 0 ? washed(rock.alpha > 0 ? rock : grid, tint) : rock;
    }

    /// For a block: the floor of a path square that touches it.
    Color floorBeside(const FloorPlan& plan, Square solid) const {
        if (!plan.tint) return floor;
        for (const Square offset : {Square{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}}) {
            if (plan.maze.isPath(solid + offset) && plan.isSeen(solid + offset))
                return groundOf(plan, solid + offset);
        }
        return floor;
    }
};

} // namespace clew
