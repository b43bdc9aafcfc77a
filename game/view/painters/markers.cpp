#include "game/view/painters/markers.hpp"

#include "game/model/play/characters.hpp"
#include "game/view/scenery/light.hpp"

#include <array>

namespace clew {
namespace {

void drawLetter(Canvas& canvas, std::string_view letter, Point centre, double size) {
    if (size >= 11)
        canvas.text(letter, Rect::around(centre, 2 * size), {size * 0.64, true}, canvas.theme().onAccent,
                    Align::centre);
}

} // namespace

void drawStart(Canvas& canvas, const Projection& view, Square square, double opacity) {
    if (!canvas.theme().flat) {
        canvas.sprite("start", view.middleOf(square), markerSize(view, view.squareSize < 30 ? 1.3 : 1),
                      opacity);
        return;
    }
    const double size = markerSize(view, 0.68);
    canvas.disc(view.middleOf(square), size, canvas.theme().start.faded(opacity));
    drawLetter(canvas, "S", view.middleOf(square), size);
}

void drawFinish(Canvas& canvas, const Projection& view, Square square, double opacity) {
    if (!canvas.theme().flat) {
        const double flag = markerSize(view, view.squareSize < 30 ? 1.4 : 1);
        canvas.sprite("finish", view.middleOf(square) - Point{0, 0.1 * flag}, flag, opacity);
        return;
    }
    const double size = markerSize(view, 0.66);
    canvas.rounded(Rect::around(view.middleOf(square), size), size * 0.18,
                   canvas.theme().finish.faded(opacity));
    drawLetter(canvas, "F", view.middleOf(square), size);
}

void drawFinishCage(Canvas& canvas, const Projection& view, Square square, int pegsLeft, double shut) {
    if (shut <= 0) return;
    const double size = markerSize(view, view.squareSize < 30 ? 1.3 : 1);
    const Point centre = view.middleOf(square);
    canvas.sprite("finish-cage", centre - Point{0, (0.08 + 0.6 * smoothed(1 - shut)) * size}, size,
                  std::min(1.0, 2 * shut));
    if (pegsLeft == 0 || size < 40) return;
    Rect plate = Rect::around(centre + Point{0, 0.28 * size}, 0.5 * size, 0.29 * size);
    canvas.rounded(plate.inset(-0.02 * size), 0.09 * size, rgb(0x20252f));
    canvas.rounded(plate, 0.07 * size, rgb(0xeef2fa));
    canvas.sprite("peg", plate.cutLeft(0.25 * size).centre() + Point{0.02, 0.01} * size, 0.34 * size);
    canvas.text(std::to_string(pegsLeft), plate, {0.22 * size, true}, rgb(0x20252f), Align::centre);
}

void drawEnds(Canvas& canvas, const Projection& view, const FloorPlan& plan, double scale) {
    const Maze& maze = plan.maze;
    const Canvas::Clip clip(canvas, view.viewport);
    const auto shrunkAbout = [&](Square end) {
        Projection shrunk = view;
        shrunk.squareSize *= scale;
        shrunk.origin = view.origin + (view.middleOf(end) - shrunk.middleOf(end));
        return shrunk;
    };
    drawFinish(canvas, shrunkAbout(maze.finish()), maze.finish());
    if (const int pegs = plan.pegsLeft(); pegs > 0)
        drawFinishCage(canvas, shrunkAbout(maze.finish()), maze.finish(), pegs);
    drawStart(canvas, shrunkAbout(maze.start()), maze.start());
}

void drawLandmarks(Canvas& canvas, const Projection& view, const Pieces& pieces,
                   const std::function<bool(Square)>& isLit) {
    static constexpr std::array symbols{Icon::star,    Icon::moon, Icon::triangle,
                                        Icon::hexagon, Icon::plus, Icon::ring};
    const Theme& theme = canvas.theme();
    for (std::size_t i = 0; const Square square : squaresOf(pieces, Piece::landmark)) {
        const Icon symbol = symbols.at(i++ % symbols.size());
        const Point centre = view.middleOf(square);
        if (theme.flat) {
            canvas.icon(symbol, centre, markerSize(view, 0.6), theme.wall.faded(isLit(square) ? 1 : 0.6));
            continue;
        }
        const double size = markerSize(view, 1.2);
        if (isLit(square)) drawGlow(canvas, centre, 2.2 * size);
        canvas.sprite(isLit(square) ? "brazier-lit" : "brazier", centre - Point{0, 0.08 * size}, size);
        if (!isLit(square)) canvas.icon(symbol, centre - Point{0, 0.34 * size}, 0.26 * size, rgb(0xffc98a));
    }
}

void drawBall(Canvas& canvas, Point centre, double diameter, const BallPose& pose) {
    const Theme& theme = canvas.theme();
    if (theme.flat) {
        canvas.disc(centre, diameter * 1.45, theme.accent.faded(0.18));
        canvas.disc(centre, diameter, theme.accent);
        if (diameter >= 12) canvas.icon(Icon::windings, centre, diameter, theme.onAccent.faded(0.4));
        return;
    }
    const double size = std::max(diameter * 1.08, std::min(diameter * 1.4, 22.0));
    drawShadow(canvas, centre + Point{0, 0.44 * size}, size);
    const Rect body =
        Rect::around(centre - Point{0, pose.jump * size}, size * pose.stretch.x, size * pose.stretch.y);
    constexpr int turnStep = 15; // each turn is a picture of its own
    canvas.sprite("ball", body, static_cast<int>(std::fmod(pose.degrees, 360) / turnStep) * turnStep);
    canvas.sprite("ball-shade", body, 0);
    if (pose.face != BallPose::Face::watchful) {
        canvas.sprite(pose.face == BallPose::Face::glad ? "ball-glad" : "ball-dazed", body, 0);
        return;
    }
    canvas.sprite("ball-eyes", body.moved(pose.gaze * (0.08 * size)), 0);
    canvas.sprite("ball-pupils", body.moved(pose.gaze * (0.13 * size)), 0);
}

void drawGhost(Canvas& canvas, Point centre, double diameter) {
    if (canvas.theme().flat) {
        canvas.ring(centre, diameter, diameter / 7, canvas.theme().text.faded(0.75));
        return;
    }
    canvas.disc(centre, diameter, white.faded(0.6));
    canvas.ring(centre, diameter, diameter / 14, rgb(0x46507a));
    canvas.sprite("ball-pupils", centre, diameter, 0.7);
}

void drawRival(Canvas& canvas, Point centre, double size, std::string_view solver) {

    if (canvas.theme().flat) {
        canvas.icon(Icon::diamond, centre, size, canvas.theme().rival);
        return;
    }
    drawShadow(canvas, centre + Point{0, 0.4 * size}, size);
    canvas.sprite(characterOf(solver).sprite, centre, size * 1.1);
}

} // namespace clew
