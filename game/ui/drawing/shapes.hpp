#pragma once

#include "game/ui/drawing/image.hpp"

#include <compare>
#include <cstdint>
#include <vector>

namespace clew {

enum class Icon : std::uint8_t {
    ring,     ///< A disc, if it is thick enough.
    windings, ///< The lines on the ball of wool.
    star,
    diamond,
    triangle,
    hexagon,
    moon,
    plus,
    cross,
    tick,
    play,
    pause,
    chevronLeft,
    chevronRight,
    chevronUp,
    chevronDown,
    folder,
    // The editor's tools.
    wall,
    carve,
    line,
    room,
    select,
    target,
    flag,
    key,
    mirror,
    fill,
    die,
    resize
};

/// A smooth shape that fills a square of `size` pixels. No renderer smooths edges, so we do.
struct Shape {
    Icon icon;
    int size;
    int thickness = 0; ///< Of a ring, in pixels.

    auto operator<=>(const Shape&) const = default;
};

/// In one colour, whose alpha is ignored.
Image imageOf(const Shape& shape, Color color);

} // namespace clew
