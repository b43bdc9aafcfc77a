#include "game/view/scenery/yarn.hpp"

#include "game/view/camera.hpp"

#include <numbers>

namespace clew {
namespace {

/// In a square that is 1 wide and centred on 0. They run on past its sides, so that no end shows there.
std::vector<std::vector<Point>> pathsThrough(Sides sides) {
    constexpr double bend = 0.28;
    const Point in = unitTowards(sides.first());
    if (sides.count() == 2 && !sides.has(opposite(sides.first()))) {
        const Point out = unitTowards(sides.withoutFirst().first());
        std::vector<Point> path{in};
        for (int i = 0; i <= 6; ++i) {
            const double angle = i * std::numbers::pi / 12;
            path.push_back(in * (bend * (1 - std::sin(angle))) + out * (bend * (1 - std::cos(angle))));
        }
        path.push_back(out);
        return {path};
    }
    std::vector<std::vector<Point>> paths;
    for (const Direction side : directions) {
        if (sides.has(side)) paths.push_back({{}, unitTowards(side)});
    }
    return paths;
}

void paintTwists(Rasterizer& rasterizer, const Yarn& yarn, const std::vector<Point>& path, double twists) {
    double ahead = 0.5 / twists;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double length = (path[i] - path[i - 1]).length();
        const Point along = (path[i] - path[i - 1]) * (1 / length);
        const Point slant = (along + Point{-along.y, along.x}) * (yarn.width * 0.27);
        for (; ahead < length; ahead += 1 / twists) {
            const Point at = path[i - 1] + along * ahead;
            rasterizer.stroke(std::array{at - slant, at + slant}, yarn.width * 0.3,
                              mix(yarn.color, white, 0.5));
        }
        ahead -= length;
    }
}

} // namespace

void paintYarn(Rasterizer& rasterizer, const Yarn& yarn, std::span<const std::vector<Point>> paths,
               double twists) {
    paintYarn(rasterizer, yarn, paths, twists, [&](Point point) {
        double nearest = std::numeric_limits<double>::max();
        for (const std::vector<Point>& path : paths) nearest = std::min(nearest, toPath(point, path));
        return nearest;
    });
}

void paintYarn(Rasterizer& rasterizer, const Yarn& yarn, std::span<const std::vector<Point>> paths,
               double twists, const std::function<double(Point)>& toPaths) {
    const auto widened = [&](double by, Point offset = {}) {
        return [&, by, offset](Point point) { return toPaths(point - offset) - yarn.width / 2 - by; };
    };
    if (yarn.glows) {
        rasterizer.paint(widened(0.7 * yarn.width), yarn.color.faded(0.4), 2.6 * yarn.width);
    } else {
        rasterizer.paint(widened(0, Point{0.2, 0.45} * yarn.width), black.faded(0.2), yarn.width);
    }
    rasterizer.paint(widened(std::max(0.14 * yarn.width, 0.6 * rasterizer.pixel())), yarn.edge());
    rasterizer.paint(widened(0), yarn.color);
    if (yarn.width < 3 * rasterizer.pixel()) return;
    for (const std::vector<Point>& path : paths) paintTwists(rasterizer, yarn, path, twists);
}

void drawYarn(Canvas& canvas, const Rect& square, const Yarn& yarn, Sides sides) {
    canvas.picture({yarn.variant() | sides.bits(), "cord"}, square, [&](int size, int) {
        Rasterizer rasterizer(size, size, Rect::around({}, 1));
        paintYarn(
            rasterizer,
            {yarn.color, std::max(yarn.width, std::min(0.2, (yarn.glows ? 3.6 : 2.4) / size)), yarn.glows},
            pathsThrough(sides), yarn.width < 0.08 ? 10 : 8);
        return rasterizer.take();
    });
}

} // namespace clew
