#include "game/view/painters/bridge_painter.hpp"

#include "game/view/painters/thread_painter.hpp"
#include "game/view/scenery/yarn.hpp"

namespace clew {
namespace {

Rect deckOf(const Projection& view, Square square) {
    return view.rectOf(square).inset(0, 0.2 * view.squareSize);
}

} // namespace

void drawBridge(Canvas& canvas, const Projection& view, const FloorPlan& plan, Square square) {
    const Rect box = view.rectOf(square);
    canvas.sprite(infoOf(Piece::bridge).art.sprite, box, 0);
    const Canvas::Clip onDeck(canvas, deckOf(view, square));
    for (const DrawnTrail& drawn : plan.trails) {
        const Sides across = drawn.sides(square).without(Direction::up).without(Direction::down);
        if (across.empty()) continue;
        if (canvas.theme().flat) {
            const double width = canvas.snapped(std::max(box.width * drawn.width, 1.6));
            canvas.fill(Rect::around(box.centre(), box.width, 2 * width), canvas.theme().floor);
            canvas.fill(Rect::around(box.centre(), box.width, width), drawn.color);
        } else {
            drawYarn(canvas, box, {drawn.color, drawn.width, drawn.glows}, across);
        }
    }
    drawThreadAcross(canvas, view, plan);
}

void drawBridges(Canvas& canvas, const Projection& view, const FloorPlan& plan,
                 const std::function<void()>& drawOnDeck) {
    const Area area = view.squaresIn(canvas.clip());
    if (plan.pieces == nullptr || area.empty()) return;
    const auto end = plan.pieces->upper_bound(area.last());
    for (auto placed = plan.pieces->lower_bound(area.first); placed != end; ++placed) {
        const auto [square, piece] = *placed;
        if (piece != Piece::bridge || !area.contains(square) || !plan.isSeen(square)) continue;
        drawBridge(canvas, view, plan, square);
        if (!drawOnDeck) continue;
        const Canvas::Clip onDeck(canvas, deckOf(view, square));
        drawOnDeck();
    }
}

} // namespace clew
