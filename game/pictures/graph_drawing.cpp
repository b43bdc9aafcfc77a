#include "game/pictures/graph_drawing.hpp"

#include "engine/puzzle/graph_board.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

/// Strokes in batches: Cairo is slow on one huge path, and XML readers refuse one.
void drawCurves(Pen& pen, std::span<const Curve> curves, Placement placement, const LineStyle& style) {
    const auto onPage = [&](MazePoint point) { return placement.pointAt(point.x, point.y); };
    for (int count = 0; const Curve& curve : curves) {
        if (curve.isArc()) {
            const MazePoint spoke = (curve.sweep > 0 ? curve.from : curve.to) - curve.centre;
            const double first = std::atan2(spoke.y, spoke.x);
            pen.arc(onPage(curve.centre), curve.radius() * placement.square, first,
                    first + std::abs(curve.sweep));
        } else {
            pen.moveTo(onPage(curve.from));
            pen.lineTo(onPage(curve.to));
        }
        if (++count % 1000 == 0) pen.draw(style);
    }
    pen.draw(style);
}

} // namespace

std::optional<GraphGap> gapBeside(const Tiling& tiling, Square cell) {
    // The way that gets clear of the drawing soonest. A page has more room above and below than at its sides.
    const MazePoint half = MazePoint{1.0 * tiling.extent().columns, 1.0 * tiling.extent().rows} * 0.5;
    const auto clearanceOf = [&](const GraphGap& gap) {
        const MazePoint ahead = gap.middle + gap.out * 3 - half;
        const double aside = std::abs(ahead.x) - half.x;
        return std::max(aside, 1.5 * (std::abs(ahead.y) - half.y) - 0.1 * std::max(aside, 0.0));
    };
    std::optional<GraphGap> best;
    for (const CellSide& side : tiling.sidesOf(cell)) {
        if (side.beyond) continue;
        const MazePoint out = side.curve.middle() - tiling.middleOf(cell);
        const GraphGap gap{side.wall, side.curve.middle(), out * (1 / out.length())};
        if (!best || clearanceOf(gap) > clearanceOf(*best)) best = gap;
    }
    return best;
}

void drawGraph(Pen& pen, const Level& level, const Moves& moves, Placement placement,
               std::span<const std::optional<GraphGap>> gaps) {
    const GraphMaze& maze = *level.graph;
    const std::span<const Wall> walls = maze.tiling().walls();
    std::vector<Curve> inner;
    std::vector<Curve> outer;
    for (WallNumber wall = 0; wall < walls.size(); ++wall) {
        const bool isGap =
            std::ranges::any_of(gaps, [&](const auto& gap) { return gap && gap->wall == wall; });
        if (!isGap && !maze.isOpen(wall)) (walls[wall].beyond ? inner : outer).push_back(walls[wall].curve);
    }
    // A hexagon's doorway is little more than half as wide as a square's, so walls are held to less.
    const double square = placement.square;
    const double width = std::min(placement.wallWidth.value_or(square / (square < 12 ? 8 : 12)), square / 3);
    drawCurves(pen, inner, placement, {darkInk, width, LineStyle::Cap::round});
    drawCurves(pen, outer, placement, {darkInk, std::min(1.7 * width, square / 3), LineStyle::Cap::round});
    drawCurves(pen, maze.tiling().lineThrough(cellsAlong(maze, level.maze.start(), moves)), placement,
               {routeInk, 0.28 * square, LineStyle::Cap::round});
}

void drawGraphEnd(Pen& pen, const Level& level, WhichEnd end, const std::optional<GraphGap>& gap,
                  Placement placement) {
    if (gap) {
        drawEndOutside(
            pen, end,
            {placement.pointAt(gap->middle.x, gap->middle.y), {gap->out.x, gap->out.y}, placement.square},
            placement.artSize);
        return;
    }
    const Square cell = end == WhichEnd::start ? level.maze.start() : level.maze.finish();
    const bool isChamber = std::holds_alternative<RoundGrid>(level.graph->shape()) && cell.row == 0;
    const MazePoint middle = level.geometry().middleOf(cell);
    drawEndInside(pen, end, placement.pointAt(middle.x, middle.y), placement.square * (isChamber ? 2.1 : 0.9),
                  isChamber ? std::nullopt
                            : std::optional(marginFor(end, level.geometry().extent(), placement)));
}

} // namespace clew
