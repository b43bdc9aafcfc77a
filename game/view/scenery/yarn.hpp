#pragma once

#include "engine/maze/direction.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/ui/drawing/rasterizer.hpp"
#include <functional>

namespace clew {

inline constexpr Color redWool = rgb(0xe8432f);
inline constexpr Color goldYarn = rgb(0xffcf45);

/// How a trail is drawn: as twisted wool. Its dark edge makes it stand out on any floor, even in greyscale.
struct Yarn {
    Color color;
    double width;
    bool glows = false;

    Color edge() const { return mix(color, rgb(0x3a0c00), 0.62); }
    /// Different for any two that look different. The low 16 bits are free.
    std::uint64_t variant() const {
        return std::uint64_t{color.packed()} << 32U | static_cast<std::uint64_t>(width * 1000) << 17U |
               (glows ? 1U << 16U : 0U);
    }
};

/// Along some paths, which may cross. Each has `twists` turns to a unit of its length.
void paintYarn(Rasterizer& rasterizer, const Yarn& yarn, std::span<const std::vector<Point>> paths,
               double twists);

/// The same, where the distance to the nearest path is known already.
void paintYarn(Rasterizer& rasterizer, const Yarn& yarn, std::span<const std::vector<Point>> paths,
               double twists, const std::function<double(Point)>& toPaths);

/// The part in one square, which it leaves by `sides`. Its width is a share of the square.
void drawYarn(Canvas& canvas, const Rect& square, const Yarn& yarn, Sides sides);

} // namespace clew
