#include "game/view/painters/move_painter.hpp"

#include "game/view/painters/bridge_painter.hpp"
#include "game/view/painters/markers.hpp"

namespace clew {

Color colorOfMoves(const Theme& theme, const FloorPlan& plan) {
    return plan.thread.empty() ? goldOf(theme) : theme.flat ? theme.text : rgb(0xc9f1ff);
}

void drawMoves(Canvas& canvas, const Projection& view, const FloorPlan& plan,
               std::span<const MoveStroke> strokes, Color color) {
    const double thickness = canvas.snapped(std::clamp(view.squareSize * 0.04, 1.6, 4.0));
    const Color ink = canvas.theme().flat ? canvas.theme().onAccent : rgb(0x4a2408);
    const auto drawAll = [&](bool onDeck) {
        for (const double edge : {canvas.snapped(1), 0.0}) {
            for (const MoveStroke& stroke : strokes) {
                if (!stroke.passesUnder || !onDeck)
                    canvas.line(view.pointOf({stroke.from.x, stroke.from.y}),
                                view.pointOf({stroke.to.x, stroke.to.y}), thickness + 2 * edge,
                                edge > 0 ? ink : color);
            }
        }
    };
    drawAll(false);
    drawBridges(canvas, view, plan, [&] { drawAll(true); });
}

} // namespace clew
