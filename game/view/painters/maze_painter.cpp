#include "game/view/painters/maze_painter.hpp"

#include "game/ui/widgets/widgets.hpp"
#include "game/view/painters/bridge_painter.hpp"
#include "game/view/painters/distant_view.hpp"
#include "game/view/painters/graph_painter.hpp"
#include "game/view/painters/markers.hpp"
#include "game/view/painters/piece_painter.hpp"
#include "game/view/painters/raised_painter.hpp"
#include "game/view/painters/thread_painter.hpp"
#include "game/view/painters/trail_painter.hpp"
#include "game/view/scenery/backdrop.hpp"
#include "game/view/scenery/flat_colors.hpp"

namespace clew {
namespace {

/// The wall along `length` squares' top or left side.
Rect longWallRect(const Canvas& canvas, const Projection& view, Square first, Direction side, int length) {
    const double thickness = canvas.snapped(std::min(view.squareSize * 0.112, 8.0));
    const double before = std::floor(thickness * canvas.scale() / 2 + 0.01) / canvas.scale();
    const Rect span = view.rectOf({first, side == Direction::up ? Size{length, 0} : Size{0, length}});
    return {span.x - before, span.y - before, span.width + thickness, span.height + thickness};
}

/// The walls for which `isWanted(square, side)` is true, of those on each square's top and left.
void drawWallLines(Canvas& canvas, const Projection& view, Area area, Color color, const auto& isWanted) {
    forEachWall(area, isWanted, [&](Square first, Direction side, int length) {
        const Rect wall = longWallRect(canvas, view, first, side, length);
        const double thickness = std::min(wall.width, wall.height);
        canvas.rounded(wall, thickness * canvas.scale() > 2.5 ? thickness : 0, color);
    });
}

void drawThinWalls(Canvas& canvas, const Projection& view, const FloorPlan& plan,
                   const FlatColors& flatColors, Area area) {
    if (plan.showsGrid) {
        drawWallLines(canvas, view, area, flatColors.grid, [&](Square square, Direction side) {
            return !plan.maze.isOpen(square, side) && !plan.showsWall(square, side);
        });
    }
    drawWallLines(canvas, view, area, flatColors.wall,
                  [&](Square square, Direction side) { return plan.showsWall(square, side); });
}

void drawBlocks(Canvas& canvas, const Projection& view, const FloorPlan& plan, const FlatColors& flatColors,
                Area area) {
    const auto isBlock = [&](Square square) { return plan.maze.isSolid(square) && plan.isSeen(square); };
    const auto colorAt = [&](Square square) { return isBlock(square) ? flatColors.block : Color{}; };
    forEachStretch(area, Direction::right, colorAt, [&](Square first, int length, Color color) {
        const Square last = next(first, Direction::right, length - 1);
        const Corners corners{!isBlock(next(first, Direction::up)), !isBlock(next(last, Direction::up)),
                              !isBlock(next(last, Direction::down)), !isBlock(next(first, Direction::down))};
        canvas.rounded(view.rectOf({first, {length, 1}}), view.squareSize < 10 ? 0 : view.squareSize * 0.22,
                       color, corners);
    });
}

/// Hairlines between the squares of the floor, so that they can be counted.
void drawFloorJoints(Canvas& canvas, const Projection& view, const FloorPlan& plan,
                     const FlatColors& flatColors, Area area) {
    const auto isJoint = [&](Square square, Direction side) {
        return plan.maze.isOpen(square, side) && plan.isSeen(square) && plan.isSeen(next(square, side));
    };
    const double hair = canvas.snapped(1);
    forEachWall(area, isJoint, [&](Square first, Direction side, int length) {
        const Rect span = view.rectOf({first, side == Direction::up ? Size{length, 0} : Size{0, length}});
        canvas.fill({span.x, span.y, std::max(span.width, hair), std::max(span.height, hair)},
                    flatColors.wall.faded(0.2));
    });
}

void drawFlat(Canvas& canvas, const Projection& view, const FloorPlan& plan) {
    const FlatColors flatColors = FlatColors::of(canvas.theme(), plan);
    const Area area = view.squaresIn(canvas.clip().inset(-view.squareSize));
    const bool hasThinWalls = plan.maze.style() == Style::walls;
    const auto floorAt = [&](Square square) {
        // The floor shows under a block's round corners.
        const bool isBlock = plan.maze.isSolid(square) && plan.isSeen(square);
        return isBlock ? flatColors.floorBeside(plan, square) : flatColors.groundOf(plan, square);
    };
    forEachStretch(area, Direction::right, floorAt, [&](Square first, int length, Color color) {
        canvas.fill(view.rectOf({first, {length, 1}}), color);
    });

    drawPieces(canvas, view, plan, PieceLayer::floor);
    if (view.squareSize >= 14) drawFloorJoints(canvas, view, plan, flatColors, area);
    if (hasThinWalls) {
        drawThinWalls(canvas, view, plan, flatColors, area);
    } else {
        drawBlocks(canvas, view, plan, flatColors, area);
    }
    for (const DrawnTrail& drawn : plan.trails) drawTrail(canvas, view, drawn, area);
    drawPieces(canvas, view, plan, PieceLayer::standing);
}

} // namespace

Rect wallRect(const Canvas& canvas, const Projection& view, Square square, Direction side) {
    if (side == Direction::up || side == Direction::left) return longWallRect(canvas, view, square, side, 1);
    return longWallRect(canvas, view, next(square, side), opposite(side), 1);
}

void drawPlan(Canvas& canvas, const Projection& view, const FloorPlan& plan) {
    const Canvas::Clip clip(canvas, view.viewport);
    if (canvas.clip().empty()) return;
    if (plan.graph != nullptr) {
        drawGraphPlan(canvas, view, plan);
    } else if (view.imagePixel > 0) {
        drawDistantView(canvas, view, plan);
        for (const PieceLayer layer : {PieceLayer::floor, PieceLayer::standing})
            drawPieces(canvas, view, plan, layer);
    } else if (!canvas.theme().flat && view.squareSize * canvas.scale() > 7.5) {
        drawRaised(canvas, view, plan); // any smaller, and there is no room for detail
    } else {
        drawFlat(canvas, view, plan);
    }
    drawThread(canvas, view, plan);
    drawBridges(canvas, view, plan);
}

void showOff(FloorPlan& plan, const Trail& route, const Theme& theme, double share) {
    plan.trails = {{&route, goldOf(theme), 0.4}};
    plan.dimming = share;
    plan.wallOpacity = 1 - 0.86 * share;
}

void drawMazePanel(Canvas& canvas, const Projection& view) {
    drawPanel(canvas, view.whole().inset(-14).within(view.viewport));
}

Projection drawPicture(Canvas& canvas, const Rect& box, const FloorPlan& plan) {
    const Projection view = Camera().frame(canvas.scale(), box, plan.geometry(), 4);
    drawPlan(canvas, view, plan);
    drawEnds(canvas, view, plan);
    return view;
}

Projection drawFramedPicture(Canvas& canvas, const Rect& box, const FloorPlan& plan) {
    drawBackdropPanel(canvas, box, *plan.scene, canvas.theme().panel);
    return drawPicture(canvas, box.inset(canvas.theme().flat ? 0 : 8), plan);
}

} // namespace clew
