#include "game/view/scenery/wall_tiles.hpp"

#include "game/ui/drawing/rasterizer.hpp"

namespace clew {
namespace {

constexpr Rect postFrame{-0.5, -0.5, 1, 1};
constexpr double pastTheTile = 2;

/// The union of some boxes with round corners.
struct Slab {
    std::vector<Rect> boxes;
    double radius;

    double operator()(Point point) const {
        double nearest = pastTheTile;
        for (const Rect& box : boxes) nearest = std::min(nearest, toBox(point, box, radius));
        return nearest;
    }
    Slab changed(Point offset, double growth = 0, double depth = 0) const {
        Slab slab{boxes, radius + growth};
        for (Rect& box : slab.boxes) {
            box = box.moved(offset).inset(-growth);
            box.height += depth;
        }
        return slab;
    }
};

Rect boxFrom(double left, double top, double right, double bottom) {
    return {left, top, right - left, bottom - top};
}

/// Two squares side by side are one box, so that no notch shows between them.
Slab slabOf(Quarters quarters, double radius) {
    Slab slab{{}, radius};
    const auto reach = [](bool goesOn) { return goesOn ? pastTheTile : 0; };
    for (const Direction first : directions) {
        if (!quarters.has(first)) continue;
        Sides covered = Sides().with(first).with(turnedRight(first));
        if (quarters.has(turnedRight(first))) covered = covered.with(opposite(first));
        if (quarters == Sides::all()) covered = quarters;
        slab.boxes.push_back(boxFrom(-reach(covered.has(Direction::left)), -reach(covered.has(Direction::up)),
                                     reach(covered.has(Direction::right)),
                                     reach(covered.has(Direction::down))));
    }
    return slab;
}

/// `near` and `far` are the two faces of a wall, to either side of the line between squares.
Slab slabOf(Sides walls, double near, double far) {
    const auto back = [&](Direction side) { return walls.has(side) ? -pastTheTile : near; };
    const auto on = [&](Direction side) { return walls.has(side) ? pastTheTile : far; };
    return {{boxFrom(back(Direction::left), near, on(Direction::right), far),
             boxFrom(near, back(Direction::up), far, on(Direction::down))},
            (far - near) / 2};
}

void paintLeaves(Rasterizer& rasterizer, const Scene& scene, const Slab& top, int variety) {
    for (int bookPage = 0; bookPage < 150; ++bookPage) {
        const double radius = 0.018 + 0.028 * hashNoise(bookPage, variety, 1);
        const Point at = Point{hashNoise(bookPage, variety, 2) - 0.5, hashNoise(bookPage, variety, 3) - 0.5} *
                         (1 - 2 * radius);
        if (top(at) > -0.6 * radius) continue;
        if (bookPage < 146) {
            rasterizer.squareEdit(at, radius,
                                  bookPage % 3 == 0 ? mix(scene.top, scene.front, 0.35)
                                                    : mix(scene.top, rgb(0xf4ffa0), 0.26));
        } else {
            rasterizer.squareEdit(at, 0.034, scene.accent);
        }
    }
}

/// `frontLevel` is half way down the front of a wall that runs across.
void paintWallDecoration(Rasterizer& rasterizer, const Scene& scene, const Slab& top, const Slab& body,
                         double frontLevel) {
    const double line = std::max(0.008, rasterizer.pixel() / 2);
    const auto joints = [&](Point point) {
        const double nearest =
            std::min(std::abs(std::abs(point.x) - 0.25), std::abs(std::abs(point.y + 0.06) - 0.25));
        return std::max(nearest - line, top(point) + 0.012);
    };
    rasterizer.paint(joints, scene.front.faded(0.32));
    const auto onFront = [&](Point point) { return std::max(body(point), -top(point)); };
    if (scene.wallDecoration == Scene::WallDecoration::seam)
        rasterizer.paint(
            [&](Point point) {
                return std::max(std::abs(point.y - frontLevel) - 1.6 * line, onFront(point) + 0.03);
            },
            scene.accent);
    for (const double x : {-0.25, 0.25}) {
        if (scene.wallDecoration == Scene::WallDecoration::studs && onFront({x, frontLevel}) < -0.03)
            rasterizer.squareEdit({x, frontLevel}, 0.024, scene.accent);
    }
}

} // namespace

Image paintPost(int size, const Scene& scene, Post post) {
    Rasterizer rasterizer(size, size, postFrame);
    // Whole pixels keep a small maze sharp. The post itself is on a pixel's corner only if the size is even.
    const auto pixelsOf = [&](double length) { return std::max(1.0, std::round(length * size)) / size; };
    const auto onPixel = [&](double place) { return std::floor((place + 0.5) * size + 0.5) / size - 0.5; };
    const bool isThin = post.blocks.empty();
    const double thickness = isThin ? pixelsOf(scene.wallThickness()) : 0;
    const double height = pixelsOf(isThin ? 0.15 : 0.24);
    const double near = onPixel(-thickness / 2);
    const double lift = pixelsOf(height / 2);
    const Slab foot =
        isThin ? slabOf(post.walls, near, near + thickness) : slabOf(post.blocks, 0.13).changed({near, near});
    const Slab top = foot.changed({0, -lift});
    const Slab body = top.changed({}, 0, height);

    rasterizer.paint(body.changed({0.05, 0.065}), mix(scene.outline, black, 0.5).faded(0.33), 0.15);
    rasterizer.paint(body.changed({}, size < 20 ? 0.6 / size : pixelsOf(0.018)), scene.outline);
    rasterizer.paint(body, scene.front);
    rasterizer.paint(top, scene.top);
    if (size < 20) return rasterizer.take();
    if (scene.wallDecoration == Scene::WallDecoration::leaves) {
        paintLeaves(rasterizer, scene, top, post.variety);
    } else {
        rasterizer.paint([&](Point point) { return std::max(top(point), -top(point - Point{0.014, 0.028})); },
                         white.faded(0.28));
        paintWallDecoration(rasterizer, scene, top, body, near + thickness - lift + height / 2);
    }
    return rasterizer.take();
}

Image paintTile(int size, const Scene& scene, Color color, int variety) {
    Rasterizer rasterizer(Image::filled(size, size, color), {0, 0, 1, 1});
    for (int speck = 0; speck < 3 && variety > 0; ++speck)
        rasterizer.squareEdit(
            {0.1 + 0.8 * hashNoise(variety, speck, 1), 0.1 + 0.8 * hashNoise(variety, speck, 2)},
            0.01 + 0.004 * speck, scene.side.faded(0.24));
    return rasterizer.take();
}

Image paintBoardEdge(int size, const Scene& scene, Quarters land) {
    Rasterizer rasterizer(size, size, postFrame);
    const Slab side = slabOf(land, 0).changed({0, 0.16}, 0.15);
    rasterizer.paint(side.changed({0, 0.06}, -0.01), black.faded(0.4), 0.26);
    rasterizer.paint(side.changed({}, std::max(0.018, 0.6 / size)), scene.outline);
    rasterizer.paint(side, mix(scene.side, scene.outline, 0.35));
    rasterizer.paint(side.changed({0, -0.04}), scene.side);
    return rasterizer.take();
}

} // namespace clew
