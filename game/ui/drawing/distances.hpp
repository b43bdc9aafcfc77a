#pragma once

#include "game/ui/drawing/geometry.hpp"

#include <limits>
#include <span>

namespace clew {

// A smooth shape is a function that gives the distance from a point to its edge, negative inside. The least
// of two such is their union, and the greatest is their overlap.

inline double toSegment(Point point, Point from, Point to) {
    const Point along = to - from;
    const Point offset = point - from;
    const double share =
        (offset.x * along.x + offset.y * along.y) / std::max(along.x * along.x + along.y * along.y, 1e-12);
    return (offset - along * std::clamp(share, 0.0, 1.0)).length();
}

inline double toPath(Point point, std::span<const Point> corners) {
    double nearest = std::numeric_limits<double>::max();
    for (std::size_t i = 1; i < corners.size(); ++i)
        nearest = std::min(nearest, toSegment(point, corners[i - 1], corners[i]));
    return nearest;
}

inline double toBox(Point point, const Rect& box, double radius = 0) {
    const Point offset = point - box.centre();
    const Point beyond{std::abs(offset.x) - box.width / 2 + radius,
                       std::abs(offset.y) - box.height / 2 + radius};
    return (beyond.x > 0 && beyond.y > 0 ? beyond.length() : std::max(beyond.x, beyond.y)) - radius;
}

} // namespace clew
