#include "game/view/painters/graph_painter.hpp"

#include "game/view/scenery/curve_tiles.hpp"
#include "game/view/scenery/curved_walls.hpp"
#include "game/view/scenery/flat_colors.hpp"
#include "game/view/scenery/yarn.hpp"

namespace clew {

namespace {

std::vector<Curve> curvesOfWalls(const GraphMaze& maze, const auto& isWanted) {
    std::vector<Curve> curves;
    for (WallNumber number = 0; const Wall& wall : maze.tiling().walls()) {
        if (isWanted(wall, maze.isOpen(number++))) curves.push_back(wall.curve);
    }
    return curves;
}

/// Its edges need no smoothing, since a wall or a joint lies over each.
Image paintCells(const CurveTile& tile, const Tiling& tiling, const Grid<Color>& colors) {
    Image image = Image::filled(CurveTile::side, CurveTile::side);
    const int stride = std::clamp(static_cast<int>(tile.cellSize / 3), 1, 12);
    for (int y = 0; y < image.height; ++y) {
        const auto colorAt = [&](int x) {
            const std::optional<Square> cell =
                tiling.cellAt(tile.mazePointAt({tile.frame.x + x + 0.5, tile.frame.y + y + 0.5}));
            return cell ? colors[*cell].packed() : 0;
        };
        // Finding a pixel's cell is the slow part, so it is not done between two near pixels of one colour.
        const auto row = image.pixels.begin() + std::ptrdiff_t{y} * image.width;
        std::uint32_t last = colorAt(-1);
        for (int x = 0; x < image.width; x += stride) {
            const int end = std::min(x + stride, image.width);
            const std::uint32_t color = colorAt(end - 1);
            for (int between = x; between < end; ++between)
                row[between] = color == last || between == end - 1 ? color : colorAt(between);
            last = color;
        }
    }
    return image;
}

void drawCells(Canvas& canvas, const Projection& view, const FloorPlan& plan, double opacity) {
    const Theme& theme = canvas.theme();
    const Tiling& tiling = plan.graph->tiling();
    const std::array floors{plan.dimmed(plan.scene->floor),
                            plan.dimmed(mix(plan.scene->floor, plan.scene->secondFloor, 0.5)),
                            plan.dimmed(plan.scene->secondFloor)};
    TiledLayer layer(canvas, view, "cells", tiling.names().size());
    Grid<Color> colors(tiling.layout().size());
    for (const Square cell : tiling.names()) {
        const Color floor = theme.flat
                                ? theme.floor
                                : floors.at(static_cast<std::size_t>(3 * hashNoise(cell.column, cell.row)));
        colors[cell] = plan.tint ? washed(floor, plan.tint(cell)) : floor;
        layer.add({tiling.middleOf(cell), tiling.middleOf(cell)}, 1.1, colors[cell].packed());
    }
    layer.draw([&](const CurveTile& tile) { return paintCells(tile, tiling, colors); }, opacity);
}

/// While it dims, the dim floor fades in over the bright one, so that neither has to be painted again.
void drawDimmingFloor(Canvas& canvas, const Projection& view, FloorPlan plan) {
    const double dimming = canvas.theme().flat ? 0 : std::exchange(plan.dimming, 0);
    if (dimming < 1) drawCells(canvas, view, plan, 1);
    plan.dimming = 1;
    if (dimming > 0) drawCells(canvas, view, plan, dimming);
}

void drawCurvedYarn(Canvas& canvas, const Projection& view, std::span<const Curve> line, const Yarn& yarn) {
    const double cellSize = view.paintedSize() * canvas.scale();
    const double width = std::max(yarn.width * cellSize, std::min(0.2 * cellSize, yarn.glows ? 3.6 : 2.4));
    const double reach = (yarn.glows ? 2.6 : 1.6) * width + 2;
    TiledLayer layer(canvas, view, "curved yarn", yarn.variant());
    for (const Curve& curve : line) layer.add(curve, reach / cellSize);
    layer.draw([&](const CurveTile& tile) {
        std::vector<std::vector<Point>> paths;
        paths.reserve(tile.items.size());
        for (const std::size_t item : tile.items) paths.push_back(tile.cornersOf(line[item]));
        Rasterizer rasterizer(CurveTile::side, CurveTile::side, tile.frame);
        const CurveDistances distances(tile, line, reach + 10); // so that each coat strides over bare floor
        paintYarn(rasterizer, {yarn.color, width, yarn.glows}, paths, 8 / cellSize, std::cref(distances));
        return rasterizer.take();
    });
}

} // namespace

void drawCurves(Canvas& canvas, const Projection& view, std::span<const Curve> curves, double width,
                Color color) {
    const double cellSize = view.paintedSize() * canvas.scale();
    const double radius = std::max(width * cellSize, 1.0) / 2;
    TiledLayer layer(canvas, view, "curves", Yarn{color, width}.variant());
    for (const Curve& curve : curves) layer.add(curve, radius / cellSize);
    layer.draw([&](const CurveTile& tile) {
        const CurveDistances distances(tile, curves, radius + 1);
        return shadeTile([&](int x, int y) { return color.faded(coverageAt(distances.at(x, y) - radius)); });
    });
}

void drawGraphPlan(Canvas& canvas, const Projection& view, const FloorPlan& plan) {
    const GraphMaze& maze = *plan.graph;
    const bool isRaised = !canvas.theme().flat && view.squareSize * canvas.scale() > 7.5;
    const FlatColors flatColors = FlatColors::of(canvas.theme(), plan);

    if (isRaised)
        drawCurvedBoardEdge(canvas, view,
                            curvesOfWalls(maze, [](const Wall& wall, bool) { return !wall.beyond; }),
                            *plan.scene);
    drawDimmingFloor(canvas, view, plan);
    if (view.paintedSize() >= 14)
        drawCurves(canvas, view, curvesOfWalls(maze, [](const Wall&, bool isOpen) { return isOpen; }),
                   1.0 / 64,
                   canvas.theme().flat ? canvas.theme().wall.faded(0.2) : rgb(0x2a1c20).faded(0.17));

    for (const DrawnTrail& drawn : plan.trails) {
        std::vector<Curve> line = maze.tiling().lineThrough(drawn.trail->cells());
        if (drawn.unlaidLength > 0) line = startOf(line, lengthOf(line) - drawn.unlaidLength);
        if (isRaised) {
            drawCurvedYarn(canvas, view, line, {drawn.color, drawn.width, drawn.glows});
        } else {
            drawCurves(canvas, view, line, std::max(drawn.width, 1.6 / view.paintedSize()), drawn.color);
        }
    }

    const std::vector<Curve> walls = curvesOfWalls(maze, [](const Wall&, bool isOpen) { return !isOpen; });
    if (isRaised) {
        drawCurvedWalls(canvas, view, walls, *plan.scene, plan.wallOpacity);
    } else {
        drawCurves(canvas, view, walls, std::min(0.112, 8 / view.paintedSize()), flatColors.wall);
    }
}

} // namespace clew
