#include "game/pictures/printed_ends.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

/// From the gap to the last row of a shape that lies beside the way out, within `reach` squares of it.
int squaresFlanking(const Entrances& entrances, EntranceGap gap, int reach) {
    const Size size = entrances.blank.size();
    int flanked = 0;
    for (int ahead = 1; size.contains(next(gap.last, gap.out, ahead)) && ahead <= flanked + 4 * reach;
         ++ahead) {
        for (int aside = -reach; aside <= reach; ++aside) {
            const Square near = next(next(gap.last, gap.out, ahead), turnedRight(gap.out), aside);
            if (size.contains(near) && entrances.blank[near] == Flag::no) flanked = ahead;
        }
    }
    return flanked;
}

} // namespace

void drawEndInside(Pen& pen, WhichEnd end, PagePoint middle, double side, std::optional<double> marginX) {
    constexpr double smallestForArt = 22;
    constexpr double smallestForLetter = 10.5;
    const bool isStart = end == WhichEnd::start;
    const Ink ink = isStart ? startInk : finishInk;
    if (side >= smallestForArt || !marginX) {
        // For the picture reader, the corners of the square stay bare, and no fine line is in the walls' ink.
        if (isStart) {
            const SymbolPen symbol(pen, middle, 0.66 * side);
            drawBallArt(symbol, strandInk);
            // The rules speak of S, and the reader knows the start by this colour.
            drawBadge(symbol.part({0.47, 0.52}, 0.44), 'S', ink);
        } else {
            drawFlagArt({pen, middle, 0.56 * side}, {0.62, 0.14, 0.10});
        }
        return;
    }
    double across = 0.76 * side;
    if (side < smallestForLetter) {
        across = 16;
        pen.circle(middle, side / 2);
        pen.draw({ink, 0});
        pen.circle(middle, across / 2);
        pen.draw({ink, 1.5});
        middle.x = *marginX;
    }
    drawBadge({pen, middle, across}, isStart ? 'S' : 'F', ink);
}

double marginFor(WhichEnd end, Size extent, Placement placement) {
    return end == WhichEnd::start ? placement.corner.x - drawingMargin / 2
                                  : placement.pointAt(extent.columns, 0).x + drawingMargin / 2;
}

void drawEndOutside(Pen& pen, WhichEnd end, const Gateway& gateway, double artSize) {
    const double length = std::clamp(gateway.width * 0.7, 9.0, arrowRoom - 3);
    const auto at = [&](double out, double aside) {
        return PagePoint{gateway.middle.x + out * gateway.out.x - aside * gateway.out.y,
                         gateway.middle.y + out * gateway.out.y + aside * gateway.out.x};
    };
    const auto onArrow = [&](double fromTip, double aside) {
        return at(2 + length * (end == WhichEnd::start ? fromTip : 1 - fromTip), aside * length);
    };
    for (const PagePoint tail : {onArrow(1, 0), onArrow(0.4, 0.3), onArrow(0.4, -0.3)}) {
        pen.moveTo(onArrow(0, 0));
        pen.lineTo(tail);
    }
    pen.draw({darkInk, length / 8, LineStyle::Cap::round});
    // It stands apart, or the picture reader would take it for a part of the arrow.
    const double side = artSize - 6;
    const SymbolPen symbol(pen, at(std::max(length + 3, gateway.clearance) + 4 + side / 2, 0), side);
    (end == WhichEnd::start ? drawBallArt : drawFlagArt)(symbol, outlineInk);
}

void drawEnds(Pen& pen, const Maze& maze, const Entrances& entrances, Placement placement) {
    const auto draw = [&](WhichEnd end, Square square, const std::optional<EntranceGap>& gap) {
        if (!gap) {
            drawEndInside(pen, end, placement.middleOf(square), placement.square,
                          marginFor(end, maze.size(), placement));
            return;
        }
        const MazePoint out = headingOf(gap->out);
        const int reach = static_cast<int>(std::lround(placement.artSize / 2 / placement.square));
        drawEndOutside(
            pen, end,
            {placement.pointAt(gap->last.column + (1 + out.x) / 2, gap->last.row + (1 + out.y) / 2),
             {out.x, out.y},
             placement.square,
             placement.square * squaresFlanking(entrances, *gap, reach)},
            placement.artSize);
    };
    draw(WhichEnd::finish, maze.finish(), entrances.out);
    draw(WhichEnd::start, maze.start(), entrances.in);
}

} // namespace clew
