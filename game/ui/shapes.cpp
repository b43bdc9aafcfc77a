#include "game/ui/shapes.hpp"

#include "game/ui/geometry.hpp"

#include <initializer_list>
#include <numbers>

// Each shape is a function that gives the distance from a point to its edge, negative inside,
// in a square from -1 to 1.

namespace clew {
namespace {

double toSegment(Point point, Point from, Point to) {
    const Point along = to - from;
    const Point offset = point - from;
    const double share = (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y);
    return (offset - along * std::clamp(share, 0.0, 1.0)).length();
}

double toPolygon(Point point, const std::vector<Point>& corners) {
    double nearest = 2;
    bool inside = false;
    Point from = corners.back();
    for (const Point to : corners) {
        nearest = std::min(nearest, toSegment(point, from, to));
        const bool spans = (from.y > point.y) != (to.y > point.y);
        if (spans && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y))
            inside = !inside;
        from = to;
    }
    return inside ? -nearest : nearest;
}

/// Corners round a circle from the top. Every second one is at `inner`.
std::vector<Point> wheelOf(int count, double outer, double inner) {
    std::vector<Point> corners;
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * std::numbers::pi * i / count;
        corners.push_back(Point{std::sin(angle), -std::cos(angle)} * (i % 2 == 0 ? outer : inner));
    }
    return corners;
}

double toBentLine(Point point, Point from, Point corner, Point to) {
    return std::min(toSegment(point, from, corner), toSegment(point, corner, to)) - 0.15;
}

double toWindings(Point point) {
    double nearest = 2;
    for (const double radius : {1.05, 1.5, 1.95}) {
        nearest = std::min(nearest, std::abs((point - Point{-1.15, -0.85}).length() - radius));
    }
    return std::max(nearest - 0.065, point.length() - 0.97);
}

double toEdge(const Shape& shape, Point point) {
    constexpr double rounding = 0.1;
    static const auto star = wheelOf(10, 0.88, 0.42);
    static const auto diamond = wheelOf(4, 0.88, 0.88);
    static const auto hexagon = wheelOf(6, 0.85, 0.85);
    static const auto triangle = wheelOf(3, 0.95, 0.95);
    static const std::vector<Point> folder{{-0.8, -0.6}, {-0.25, -0.6}, {0, -0.35},
                                           {0.8, -0.35}, {0.8, 0.6},    {-0.8, 0.6}};
    const Point folded{std::abs(point.x), std::abs(point.y)};
    switch (shape.icon) {
    case Icon::ring: {
        const double hole = 1 - 2.0 * shape.thickness / shape.size;
        return hole <= 0 ? point.length() - 1 : std::max(point.length() - 1, hole - point.length());
    }
    case Icon::windings: return toWindings(point);
    case Icon::star: return toPolygon(point - Point{0, 0.06}, star) - rounding;
    case Icon::diamond: return toPolygon(point, diamond) - rounding;
    case Icon::triangle: return toPolygon(point - Point{0, 0.2}, triangle) - rounding;
    case Icon::hexagon: return toPolygon(point, hexagon) - rounding;
    case Icon::moon: return std::max(point.length() - 0.9, 0.75 - (point - Point{0.5, -0.3}).length());
    case Icon::plus: return toBentLine(folded, {0.65, 0}, {0, 0}, {0, 0.65}) - 0.12;
    case Icon::cross: return toSegment(folded, {0, 0}, {0.65, 0.65}) - 0.17;
    case Icon::tick: return toBentLine(point, {-0.7, 0.05}, {-0.2, 0.55}, {0.7, -0.55});
    case Icon::play: return toPolygon({point.y, -point.x}, triangle) - 0.04;
    case Icon::pause: return toSegment(folded, {0.42, 0}, {0.42, 0.62}) - 0.22;
    case Icon::chevronLeft: return toBentLine(point, {0.3, -0.65}, {-0.35, 0}, {0.3, 0.65});
    case Icon::chevronRight: return toBentLine(point, {-0.3, -0.65}, {0.35, 0}, {-0.3, 0.65});
    case Icon::chevronUp: return toBentLine(point, {-0.65, 0.3}, {0, -0.35}, {0.65, 0.3});
    case Icon::chevronDown: return toBentLine(point, {-0.65, -0.3}, {0, 0.35}, {0.65, -0.3});
    case Icon::folder: return toPolygon(point, folder) - rounding;
    }
    return 1;
}

} // namespace

std::vector<std::uint8_t> coverageOf(const Shape& shape) {
    const double half = shape.size / 2.0;
    std::vector<std::uint8_t> coverage;
    for (int y = 0; y < shape.size; ++y) {
        for (int x = 0; x < shape.size; ++x) {
            const double pixelsOutside = half * toEdge(shape, {(x + 0.5) / half - 1, (y + 0.5) / half - 1});
            coverage.push_back(static_cast<std::uint8_t>(255 * std::clamp(0.5 - pixelsOutside, 0.0, 1.0)));
        }
    }
    return coverage;
}

} // namespace clew
