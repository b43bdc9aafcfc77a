#include "game/view/painters/stage_painter.hpp"

#include "game/view/painters/markers.hpp"

namespace clew {
namespace {

constexpr Color edgeInk = rgb(0x4a2408);

Color dangerOf(const Theme& theme) {
    return theme.flat ? theme.finish : redWool;
}

void drawMinotaurGhost(Canvas& canvas, const Projection& view, Square square, bool isStuck) {
    const Point centre = view.middleOf(square);
    const double size = markerSize(view, 0.84);
    canvas.disc(centre, size, white.faded(0.3));
    canvas.sprite(isStuck ? "minotaur-stuck" : "minotaur", centre, size, 0.55);
}

/// Four corners, which no piece looks like.
void drawBrackets(Canvas& canvas, const Rect& square, Color color) {
    const double thickness = std::max(2.0, 0.05 * square.width);
    const double arm = 0.2 * square.width;
    for (const double edge : {1.0, 0.0}) {
        for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
            const Point tip = square.centre() + corner * (0.39 * square.width);
            for (const Point along : {Point{corner.x, 0}, Point{0, corner.y}})
                canvas.line(tip, tip - along * arm, thickness + 2 * edge, edge > 0 ? edgeInk : color);
        }
    }
}

void drawBarrier(Canvas& canvas, const Rect& square, Direction side, Color color) {
    const double thickness = std::max(3.0, 0.11 * square.width);
    const Point centre = square.centre() + unitTowards(side) * (square.width / 2);
    const Rect bar = isHorizontal(side) ? Rect::around(centre, thickness, 0.86 * square.width)
                                        : Rect::around(centre, 0.86 * square.width, thickness);
    canvas.rounded(bar.inset(-1.5), thickness, edgeInk);
    canvas.rounded(bar, thickness, color);
}

} // namespace

void drawGoal(Canvas& canvas, const Projection& view, const Playable& playable, const Stage& stage,
              const Position& now) {
    const Color gold = goldOf(canvas.theme());
    if (stage.to.minotaur != now.minotaur)
        drawMinotaurGhost(canvas, view, playable.squareOf(stage.to.minotaur),
                          playable.minotaurIsStuck(stage.to));
    for (const Direction side : directions) {
        if (stage.barred.has(side)) drawBarrier(canvas, view.rectOf(stage.subject), side, gold);
    }
    if (stage.barred.empty()) drawBrackets(canvas, view.rectOf(stage.subject), gold);
}

void drawReply(Canvas& canvas, const Projection& view, const Playable& playable, const Turn& turn,
               const Position& now) {
    Square his = playable.squareOf(now.minotaur);
    for (const Event& event : turn.events) {
        if (event.kind != Event::Kind::minotaurStepped) continue;
        canvas.line(view.middleOf(his), view.middleOf(event.square), 0.07 * view.squareSize,
                    mix(dangerOf(canvas.theme()), white, 0.25));
        his = event.square;
    }
    const Square ball = playable.squareOf(turn.next.player);
    if (turn.next.player != now.player) drawGhost(canvas, view.middleOf(ball), markerSize(view, 0.5));
    if (turn.next.minotaur != now.minotaur)
        drawMinotaurGhost(canvas, view, his, playable.minotaurIsStuck(turn.next));
    if (turn.ending == TurnEnding::caught)
        canvas.ring(view.middleOf(ball), markerSize(view, 1), markerSize(view, 0.07),
                    dangerOf(canvas.theme()));
}

} // namespace clew
