#include "game/view/scenery/curved_walls.hpp"

namespace clew {

namespace {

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
    const double size = view.squareSize * canvas.scale();
    const double radius = scene.wallThickness() * size / 2;
    const double height = std::max(1.0, std::round(0.15 * size));
    const double lift = std::ceil(height / 2);
    const double reach = radius + 0.08 * size + 2;
    const Point shadow{std::round(0.05 * size), height - lift + std::round(0.04 * size)};

    TiledLayer layer(canvas, view, "curved walls", indexOf(scene));
    for (const Curve& wall : walls) layer.add(wall, (reach + height) / size);
    layer.draw(
        [&](const CurveTile& tile) {
            const CurveDistances distances(tile, walls, reach);
            const auto top = [&](Point point) { return distances(point + Point{0, lift}) - radius; };
            // A wall is thicker than it is high, so three slices of it leave no gap.
            const auto body = [&](Point point) {
                return std::min({top(point), top(point - Point{0, lift}), top(point - Point{0, height})});
            };

            Rasterizer rasterizer = tile.rasterizer();
            rasterizer.paint([&](Point point) { return distances(point - shadow) - radius; },
                             mix(scene.outline, black, 0.5).faded(0.33), 0.15 * size);
            rasterizer.paint([&, edge = size < 20 ? 0.6 : std::max(1.0, 0.018 * size)](
                                 Point point) { return body(point) - edge; },
                             scene.outline);
            rasterizer.paint(body, scene.front);
            if (scene.wallDecoration == Scene::WallDecoration::seam && size >= 20)
                rasterizer.paint(
                    [&](Point point) { return std::abs(top(point - Point{0, lift})) - 0.013 * size; },
                    scene.accent.faded(0.8));
            rasterizer.paint(top, scene.top);
            for (const std::size_t item : size >= 20 ? tile.items : std::span<const std::size_t>())
                paintDecoration(rasterizer, tile, walls[item], scene, lift);
            return rasterizer.take();
        },
        opacity);
}

void drawCurvedBoardEdge(Canvas& canvas, const Projection& view, std::span<const Curve> outerWalls,
                         const Scene& scene) {
    const double size = view.squareSize * canvas.scale();
    const double reach = 0.3 * size + 2;
    TiledLayer layer(canvas, view, "curved board", indexOf(scene));
    for (const Curve& wall : outerWalls) layer.add(wall, 0.55);
    layer.draw([&](const CurveTile& tile) {
        const CurveDistances distances(tile, outerWalls, reach);
        const auto side = [&](double depth, double growth) {
            return [&, depth, growth](Point point) {
                return distances(point - Point{0, std::round(depth * size)}) - (0.15 + growth) * size;
            };
        };
        Rasterizer rasterizer = tile.rasterizer();
        rasterizer.paint(side(0.22, -0.01), black.faded(0.4), 0.26 * size);
        rasterizer.paint(side(0.16, std::max(0.018, 0.6 / size)), scene.outline);
        rasterizer.paint(side(0.16, 0), mix(scene.side, scene.outline, 0.35));
        rasterizer.paint(side(0.12, 0), scene.side);
        return rasterizer.take();
    });
}

} // namespace clew
