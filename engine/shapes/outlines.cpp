#include "engine/shapes/outlines.hpp"

#include <vector>

namespace clew {
namespace {

void dab(Grid<Flag>& dots, Square middle, int radius) {
    for (const Square dot : Area{middle, {1, 1}}.grown(radius).within(dots.size())) {
        if (squaredDistance(dot, middle) <= std::int64_t{radius} * (radius + 1)) dots[dot] = Flag::yes;
    }
}

/// A dot is inside if a line from it to the left crosses the sides an odd number of times.
void fillPolygon(Grid<Flag>& dots, const std::vector<Square>& corners) {
    for (const Square dot : everySquare(dots.size())) {
        bool isInside = false;
        for (Square from = corners.back(); const Square to : corners) {
            if ((from.row > dot.row) != (to.row > dot.row) &&
                from.column + (dot.row - from.row) * (to.column - from.column) / (to.row - from.row) <
                    dot.column)
                isInside = !isInside;
            from = to;
        }
        if (isInside) dots[dot] = Flag::yes;
    }
}

} // namespace

Stencil stencilOf(StockShape shape) {
    Grid<Flag> dots({401, 401});
    switch (shape) {
    case StockShape::heart:
        dab(dots, {108, 108}, 108);
        dab(dots, {292, 108}, 108);
        fillPolygon(dots, {{30, 183}, {200, 80}, {370, 183}, {200, 360}});
        break;
    case StockShape::star:
        fillPolygon(dots, {{200, 0},
                           {259, 129},
                           {400, 145},
                           {296, 241},
                           {324, 380},
                           {200, 311},
                           {76, 380},
                           {104, 241},
                           {0, 145},
                           {141, 129}});
        break;
    case StockShape::circle: dab(dots, {200, 200}, 200); break;
    case StockShape::tree:
        fillPolygon(dots, {{200, 0},
                           {300, 120},
                           {260, 120},
                           {345, 225},
                           {295, 225},
                           {385, 335},
                           {240, 335},
                           {240, 400},
                           {160, 400},
                           {160, 335},
                           {15, 335},
                           {105, 225},
                           {55, 225},
                           {140, 120},
                           {100, 120}});
        break;
    case StockShape::fish:
        fillPolygon(dots, {{0, 130},
                           {40, 70},
                           {110, 30},
                           {170, 0},
                           {220, 10},
                           {210, 45},
                           {300, 105},
                           {400, 30},
                           {370, 130},
                           {400, 230},
                           {300, 155},
                           {220, 215},
                           {130, 232},
                           {50, 195}});
        break;
    case StockShape::cat:
        dab(dots, {200, 225}, 170);
        fillPolygon(dots, {{35, 200}, {35, 0}, {150, 70}, {250, 70}, {365, 0}, {365, 200}});
        break;
    }
    return Stencil(dots);
}

} // namespace clew
