#include "game/ui/drawing/shapes.hpp"

#include "game/ui/drawing/distances.hpp"
#include "game/ui/drawing/geometry.hpp"

#include <initializer_list>
#include <numbers>

namespace clew {
namespace {

// Each icon lies in a square from -1 to 1.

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

double toOutline(Point point, const Rect& box, double radius) {
    return std::abs(toBox(point, box, radius)) - 0.1;
}

double toStroke(Point point, std::initializer_list<Point> corners, double width = 0.2) {
    return toPath(point, corners) - width / 2;
}

double toEdge(const Shape& shape, Point point) {
    constexpr double rounding = 0.1;
    static const auto star = wheelOf(10, 0.88, 0.42);
    static const auto diamond = wheelOf(4, 0.88, 0.88);
    static const auto hexagon = wheelOf(6, 0.85, 0.85);
    static const auto triangle = wheelOf(3, 0.95, 0.95);
    static const std::vector<Point> folder{{-0.8, -0.6}, {-0.25, -0.6}, {0, -0.35},
                                           {0.8, -0.35}, {0.8, 0.6},    {-0.8, 0.6}};
    constexpr Rect frame = {-0.75, -0.75, 1.5, 1.5};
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
    case Icon::wall:
        return std::min({toBox(folded, {0.07, 0.34, 0.83, 0.42}, 0.06),
                         toBox(folded, {-0.42, -0.2, 0.84, 0.4}, 0.06),
                         toBox(folded, {0.56, -0.2, 0.34, 0.4}, 0.06)});
    case Icon::carve:
        return std::max(toBox(point, frame.inset(-0.1), 0.2),
                        -toStroke(point, {{-1, -0.38}, {0, -0.38}, {0, 0.38}, {1, 0.38}}, 0.42));
    case Icon::line:
        return std::min(
            toStroke(point, {{-0.6, 0.6}, {0.6, -0.6}}),
            std::min((point - Point{-0.62, 0.62}).length(), (point - Point{0.62, -0.62}).length()) - 0.27);
    case Icon::room: return toOutline(point, frame, 0.12);
    case Icon::select:
        return std::max(toOutline(point, frame, 0.12),
                        0.1 - std::min(std::abs(folded.x - 0.29), std::abs(folded.y - 0.29)));
    case Icon::target: return std::min(toOutline(point, frame, 0.75), point.length() - 0.32);
    case Icon::flag:
        return std::min(
            toStroke(point, {{-0.6, -0.8}, {-0.6, 0.85}}),
            toPolygon(point, {{-0.6, -0.8}, {0.8, -0.8}, {0.45, -0.35}, {0.8, 0.1}, {-0.6, 0.1}}));
    case Icon::key:
        return std::min({toOutline(point, {-0.8, 0, 0.8, 0.8}, 0.4),
                         toStroke(point, {{-0.1, 0.1}, {0.62, -0.62}, {0.86, -0.38}}),
                         toStroke(point, {{0.3, -0.3}, {0.52, -0.08}})});
    case Icon::mirror:
        return std::min(toStroke(folded, {{0, 0}, {0, 0.9}}, 0.12),
                        toPolygon({folded.x, point.y}, {{0.28, -0.55}, {0.95, 0.55}, {0.28, 0.55}}));
    case Icon::fill:
        return toStroke(point, {{-0.75, 0.75},
                                {-0.75, -0.75},
                                {0.75, -0.75},
                                {0.75, 0.75},
                                {-0.25, 0.75},
                                {-0.25, -0.25},
                                {0.25, -0.25},
                                {0.25, 0.25}});
    case Icon::die:
        return std::max(toBox(point, frame.inset(-0.08), 0.3),
                        0.17 - std::min(point.length(), (folded - Point{0.42, 0.42}).length()));
    case Icon::resize:
        return std::min({toStroke(point, {{-0.7, 0.7}, {0.7, -0.7}}),
                         toStroke(point, {{0.05, -0.75}, {0.75, -0.75}, {0.75, -0.05}}),
                         toStroke(point, {{-0.05, 0.75}, {-0.75, 0.75}, {-0.75, 0.05}})});
    }
    return 1;
}

} // namespace

Image imageOf(const Shape& shape, Color color) {
    const double half = shape.size / 2.0;
    Image image{shape.size, shape.size, {}};
    for (int y = 0; y < shape.size; ++y) {
        for (int x = 0; x < shape.size; ++x) {
            const double pixelsOutside = half * toEdge(shape, {(x + 0.5) / half - 1, (y + 0.5) / half - 1});
            color.alpha = static_cast<std::uint8_t>(255 * std::clamp(0.5 - pixelsOutside, 0.0, 1.0));
            image.pixels.push_back(color.packed());
        }
    }
    return image;
}

} // namespace clew
