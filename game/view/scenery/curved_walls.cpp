#include "game/view/scenery/curved_walls.hpp"

namespace clew {

namespace {

/// What shows through a see-through `ground`, once an opaque coat covers that share of it.
Color coatedWith(Color ground, Color coat, double share) {
    if (share == 0 || share == 1) return share == 0 ? ground : coat;
    const double alpha = share + (1 - share) * ground.alpha / 255;
    Color color = mix(ground, coat, share / alpha);
    color.alpha = static_cast<std::uint8_t>(255 * alpha);
    return color;
}

void paintDecoration(Rasterizer& rasterizer, const CurveTile& tile, const Curve& wall, const Scene& scene,
                     double lift) {
    const double size = tile.cellSize;
    const auto onTop = [&](double share) { return tile.pointOf(wall.pointAt(share)) - Point{0, lift}; };
    if (scene.wallDecoration == Scene::WallDecoration::leaves) {
        const int seed = static_cast<int>(97 * wall.from.x + 89 * wall.to.y);
        for (int leaf = 0; leaf < static_cast<int>(24 * wall.length()); ++leaf) {
            const auto noise = [&](int part) { return hashNoise(seed, leaf, part); };
            const Color color = noise(4) < 0.03 ? scene.accent
                                : leaf % 3 == 0 ? mix(scene.top, scene.front, 0.35)
                                                : mix(scene.top, rgb(0xf4ffa0), 0.26);
            rasterizer.squareEdit(onTop(noise(0)) + Point{noise(1) - 0.5, noise(2) - 0.5} * (0.11 * size),
                                  (0.018 + 0.024 * noise(3)) * size, color);
        }
        return;
    }
    for (const double share : {0.25, 0.75}) {
        const Point along = onTop(share + 0.01) - onTop(share - 0.01);
        const Point across =
            Point{along.y, -along.x} * (0.36 * scene.wallThickness() * size / along.length());
        rasterizer.stroke(std::array{onTop(share) - across, onTop(share) + across},
                          std::max(1.0, 0.016 * size), scene.front.faded(0.32));
    }
}

} // namespace

void drawCurvedWalls(Canvas& canvas, const Projection& view, std::span<const Curve> walls, const Scene& scene,
                     double opacity) {
    const double size = view.paintedSize() * canvas.scale();
    const double radius = scene.wallThickness() * size / 2;
    const int height = std::max(1, static_cast<int>(std::lround(0.15 * size)));
    const int lift = (height + 1) / 2;
    const double reach = radius + 0.08 * size + 2;
    const double edge = size < 20 ? 0.6 : std::max(1.0, 0.018 * size);
    const Square shadow{static_cast<int>(std::lround(0.05 * size)),
                        height - lift + static_cast<int>(std::lround(0.04 * size))};
    const Color shade = mix(scene.outline, black, 0.5).faded(0.33);
    const bool hasSeam = scene.wallDecoration == Scene::WallDecoration::seam && size >= 20;

    TiledLayer layer(canvas, view, "curved walls", indexOf(scene));
    for (const Curve& wall : walls) layer.add(wall, (reach + height) / size);
    layer.draw(
        [&](const CurveTile& tile) {
            const CurveDistances distances(tile, walls, reach);
            const auto colorAt = [&](int x, int y) {
                // A wall is thicker than it is high, so three slices of it leave no gap.
                const double top = distances.at(x, y + lift) - radius;
                const double middle = distances.at(x, y) - radius;
                const double body = std::min({top, middle, distances.at(x, y + lift - height) - radius});
                Color color = shade.faded(smoothed(
                    coverageAt((distances.at(x - shadow.column, y - shadow.row) - radius) / (0.15 * size))));
                if (body > edge + 0.5) return color;
                color = coatedWith(coatedWith(color, scene.outline, coverageAt(body - edge)), scene.front,
                                   coverageAt(body));
                if (hasSeam && top > body + 1)
                    color = coatedWith(color, scene.accent, coverageAt(std::abs(middle) - 0.013 * size));
                return coatedWith(color, scene.top, coverageAt(top));
            };
            Rasterizer rasterizer(shadeTile(colorAt), tile.frame);
            for (const std::size_t item : size >= 20 ? tile.items : std::span<const std::size_t>())
                paintDecoration(rasterizer, tile, walls[item], scene, lift);
            return rasterizer.take();
        },
        opacity);
}

void drawCurvedBoardEdge(Canvas& canvas, const Projection& view, std::span<const Curve> outerWalls,
                         const Scene& scene) {
    const double size = view.paintedSize() * canvas.scale();
    const double reach = 0.3 * size + 2;
    TiledLayer layer(canvas, view, "curved board", indexOf(scene));
    for (const Curve& wall : outerWalls) layer.add(wall, 0.55);
    layer.draw([&](const CurveTile& tile) {
        const CurveDistances distances(tile, outerWalls, reach);
        const auto toSide = [&](int x, int y, double depth) {
            return distances.at(x, y - static_cast<int>(depth * size)) - 0.15 * size;
        };
        return shadeTile([&](int x, int y) {
            const double side = toSide(x, y, 0.16);
            const Color shadow = black.faded(0.4 * smoothed(coverageAt(toSide(x, y, 0.22) / (0.26 * size))));
            const Color edge =
                coatedWith(shadow, scene.outline, coverageAt(side - std::max(0.018 * size, 0.6)));
            return coatedWith(coatedWith(edge, mix(scene.side, scene.outline, 0.35), coverageAt(side)),
                              scene.side, coverageAt(toSide(x, y, 0.12)));
        });
    });
}

} // namespace clew
