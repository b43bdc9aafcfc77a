#include "game/view/painters/trail_painter.hpp"

#include "game/view/painters/markers.hpp"

namespace clew {
namespace {

/// A line's measures inside one square. All are whole pixels, and its pieces never overlap, so a
/// see-through line is of one even colour.
struct LineMeasures {
    double inset; ///< From the square's top or left to the line's.
    double width;
    double radius; ///< Of the outside of a bend.
    Color color;
};

/// From `reach` inside the line's far edge out to the square's side.
void drawArm(Canvas& canvas, const Rect& square, const LineMeasures& gauge, Direction side, double reach) {
    const double near = gauge.inset + gauge.width - reach;
    const double far = gauge.inset + reach;
    switch (side) {
    case Direction::up:
        canvas.fill({square.x + gauge.inset, square.y, gauge.width, near}, gauge.color);
        break;
    case Direction::left:
        canvas.fill({square.x, square.y + gauge.inset, near, gauge.width}, gauge.color);
        break;
    case Direction::down:
        canvas.fill({square.x + gauge.inset, square.y + far, gauge.width, square.height - far}, gauge.color);
        break;
    case Direction::right:
        canvas.fill({square.x + far, square.y + gauge.inset, square.width - far, gauge.width}, gauge.color);
        break;
    }
}

void drawInSquare(Canvas& canvas, const Rect& square, const LineMeasures& gauge, Sides sides) {
    const bool up = sides.has(Direction::up);
    const bool down = sides.has(Direction::down);
    const bool left = sides.has(Direction::left);
    const bool right = sides.has(Direction::right);
    const Rect hub{square.x + gauge.inset, square.y + gauge.inset, gauge.width, gauge.width};
    const bool bends = up != down && left != right;

    if (sides.count() == 2 && !bends) {
        canvas.fill(up ? Rect{hub.x, square.y, hub.width, square.height}
                       : Rect{square.x, hub.y, square.width, hub.height},
                    gauge.color);
        return;
    }
    if (bends) {
        const Point centre{right ? hub.x + gauge.radius : hub.right() - gauge.radius,
                           down ? hub.y + gauge.radius : hub.bottom() - gauge.radius};
        canvas.quarterRing(centre, {right ? -1.0 : 1.0, down ? -1.0 : 1.0}, gauge.radius, gauge.width,
                           gauge.color);
    } else {
        canvas.rounded(hub, gauge.width / 2, gauge.color,
                       {!up && !left, !up && !right, !down && !right, !down && !left});
    }
    for (const Direction side : directions) {
        if (sides.has(side)) drawArm(canvas, square, gauge, side, bends ? gauge.radius : gauge.width);
    }
}

/// The point that is `share` of the way along a line with evenly spaced corners.
Point pointAlong(const std::vector<Point>& corners, double share) {
    const double position = share * static_cast<double>(corners.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(position), corners.size() - 2);
    return corners[before] +
           (corners[before + 1] - corners[before]) * (position - static_cast<double>(before));
}

std::vector<Point> middlesAlong(const Projection& view, Square square, const Route& route) {
    std::vector<Point> middles{view.middleOf(square)};
    for (const Direction move : route) middles.push_back(view.middleOf(square = next(square, move)));
    return middles;
}

} // namespace

void drawSlack(Canvas& canvas, const Projection& view, const Slack& slack, double pull, double width) {
    const std::vector<Point> loose = middlesAlong(view, slack.from, slack.loose);
    const std::vector<Point> taut = middlesAlong(view, slack.from, slack.taut);
    const double thickness = canvas.snapped(std::max(view.squareSize * width, 1.6));
    const double gone = smoothed(pull);
    const auto moves = static_cast<double>(std::max(slack.loose.size(), slack.taut.size()));
    const auto pointAt = [&](double move) {
        return pointAlong(loose, move / moves) * (1 - gone) + pointAlong(taut, move / moves) * gone;
    };

    for (int move = 0; move < moves; ++move)
        canvas.line(pointAt(move), pointAt(move + 1), thickness, goldOf(canvas.theme()));
}

void drawTrail(Canvas& canvas, const Projection& view, const DrawnTrail& drawn, Area area) {
    const double width = canvas.snapped(std::max(view.squareSize * drawn.width, 1.6));
    const double inset = std::floor((view.squareSize - width) * canvas.scale() / 2 + 0.01) / canvas.scale();
    const LineMeasures core{inset, width, canvas.snapped(view.squareSize * 0.2) + width, drawn.color};
    const double halo = canvas.snapped(view.squareSize * 0.1);
    const LineMeasures glow{inset - halo, width + 2 * halo, core.radius + halo, drawn.color.faded(0.14)};

    for (const Square square : area) {
        const Sides sides = drawn.sides(square);
        if (sides.empty()) continue;
        if (drawn.glows && view.squareSize >= 14) drawInSquare(canvas, view.rectOf(square), glow, sides);
        drawInSquare(canvas, view.rectOf(square), core, sides);
    }
}

} // namespace clew
