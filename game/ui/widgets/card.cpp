#include "game/ui/widgets/card.hpp"

namespace clew {
namespace {

double paddingOfCard(const Rect& window) {
    if (window.width < 340 || window.height < 300) return 10;
    return isCompact(window) ? 16 : 26;
}

} // namespace

Rect roomInCard(const Rect& window, double width, double height) {
    const double padding = paddingOfCard(window);
    const Rect most = window.inset(padding < 20 ? 6 : 12);
    return Rect::around(window.centre(), std::min(width, most.width),
                        std::min(height + 2 * padding, most.height))
        .inset(padding);
}

Rect drawCard(Canvas& canvas, double width, double height) {
    const Rect window = canvas.bounds();
    const Rect room = roomInCard(window, width, height);
    const Rect card = room.inset(-paddingOfCard(window));
    canvas.fill(window, canvas.theme().background.faded(0.78));
    canvas.rounded(card, 18, canvas.theme().panel);
    canvas.outline(card, 18, 1, canvas.theme().line);
    return room;
}

} // namespace clew
