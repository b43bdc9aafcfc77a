#pragma once

#include "engine/seconds.hpp"

#include <algorithm>
#include <cmath>

namespace clew {

/// Layout is in units that are one pixel in a 1280x800 window, and grow with the window and the text size.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    double length() const { return std::sqrt(x * x + y * y); }
};

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static Rect around(Point centre, double width, double height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }
    static Rect around(Point centre, double side) { return around(centre, side, side); }

    double right() const { return x + width; }
    double bottom() const { return y + height; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    bool empty() const { return width <= 0 || height <= 0; }
    bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    Rect inset(double across, double down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    Rect inset(double margin) const { return inset(margin, margin); }
    Rect moved(Point offset) const { return {x + offset.x, y + offset.y, width, height}; }
    Rect within(const Rect& other) const {
        const Point corner{std::max(x, other.x), std::max(y, other.y)};
        return {corner.x, corner.y, std::max(0.0, std::min(right(), other.right()) - corner.x),
                std::max(0.0, std::min(bottom(), other.bottom()) - corner.y)};
    }

    // Layout is done by cutting: each of these returns a strip, and shrinks this by the strip and a gap.
    Rect cutTop(double size, double gap = 0) {
        const Rect strip{x, y, width, size};
        y += size + gap;
        height -= size + gap;
        return strip;
    }
    Rect cutBottom(double size, double gap = 0) {
        const Rect strip{x, bottom() - size, width, size};
        height -= size + gap;
        return strip;
    }
    Rect cutLeft(double size, double gap = 0) {
        const Rect strip{x, y, size, height};
        x += size + gap;
        width -= size + gap;
        return strip;
    }
    Rect cutRight(double size, double gap = 0) {
        const Rect strip{right() - size, y, size, height};
        width -= size + gap;
        return strip;
    }

    /// One of `count` equal columns.
    Rect column(int index, int count, double gap) const {
        const double each = (width - gap * (count - 1)) / count;
        return {x + index * (each + gap), y, each, height};
    }
    /// One of `count` equal rows.
    Rect row(int index, int count, double gap) const {
        const double each = (height - gap * (count - 1)) / count;
        return {x, y + index * (each + gap), width, each};
    }
};

/// From 0 to 1, gentle at both ends.
inline double smoothed(double share) {
    share = std::clamp(share, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// From 0 to 1, quick at first and gentle at the end.
inline double eased(double share) {
    return 1 - std::pow(1 - std::clamp(share, 0.0, 1.0), 3);
}

} // namespace clew
