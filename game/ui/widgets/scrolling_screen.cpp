#include "game/ui/widgets/scrolling_screen.hpp"

#include <limits>

namespace clew {

void ScrollingScreen::handle(const Input& input) {
    const auto* down = std::get_if<PointerDown>(&input);
    if (down != nullptr) pointerIsDown_ = true;
    if (std::holds_alternative<PointerUp>(input) || std::holds_alternative<KeyDown>(input))
        pointerIsDown_ = false;
    if (std::holds_alternative<TextTyped>(input)) followedFocus_.reset();
    if (scroller_.handle(input, controls)) return;

    const int focus = controls.focus();
    Screen::handle(input);
    // A press gives the focus to whatever lies under it, even out of sight.
    if (down != nullptr && scroller_.overflows() && !scroller_.view().contains(down->at) &&
        controls.focus() < focusablesOnPage_)
        controls.setFocus(focus);
}

void ScrollingScreen::update(Seconds elapsed) {
    if (scroller_.update(elapsed, ui.reducedMotion())) ui.animate();
}

void ScrollingScreen::obey(Command command, const KeyDown& key) {
    if (!scroller_.overflows() || !moveOnPage(command)) Screen::obey(command, key);
}

// Controls that are out of sight lie under those beside the page, so here the arrows go by order, not by
// place.
bool ScrollingScreen::moveOnPage(Command command) {
    const int step =
        command == Command::up || command == Command::left || command == Command::previousPage ? -1 : 1;
    const int next = controls.focus() + step;
    const bool hasNext = next >= 0 && next < controls.focusableCount();
    const double height = scroller_.view().height;
    switch (command) {
    case Command::left:
    case Command::right:
        if (controls.focus() < focusablesOnPage_) return false;
        if (hasNext && next >= focusablesOnPage_) controls.setFocus(next);
        break;
    case Command::up:
    case Command::down:
        if (hasNext && focusablesOnPage_ > 0) {
            controls.setFocus(next);
        } else {
            scroller_.scrollTo(scroller_.offset() + step * std::min(60.0, height / 2));
        }
        break;
    case Command::previousPage:
    case Command::nextPage: scroller_.scrollTo(scroller_.offset() + step * 0.85 * height); break;
    case Command::rewind: scrollToTop(); break;
    case Command::toEnd: scroller_.scrollTo(std::numeric_limits<double>::max()); break;
    default: return false;
    }
    return true;
}

void ScrollingScreen::drawPage(Canvas& canvas, const Rect& view, double height,
                               const std::optional<Rect>& focused,
                               const std::function<void(Point)>& drawMoved) {
    constexpr double ring = 4; // room for the focus ring
    scroller_.fit(view, height);
    if (!pointerIsDown_ && (followedFocus_ != controls.focus() || followedInHeight_ != view.height)) {
        followedFocus_ = controls.focus();
        followedInHeight_ = view.height;
        if (focused) scroller_.reveal(focused->y - view.y - ring, focused->bottom() - view.y + ring);
    }
    {
        const Canvas::Clip clip(canvas,
                                scroller_.overflows() ? view.inset(-ring, -ring + 1) : canvas.bounds());
        drawMoved({0, -scroller_.offset()});
    }
    focusablesOnPage_ = controls.focusableCount();
    if (!scroller_.overflows()) return;
    controls.cover({view.x, 0, view.width, view.y});
    controls.cover({view.x, view.bottom(), view.width, canvas.bounds().bottom() - view.bottom()});
    scroller_.drawBar(canvas, controls, {view.right() + 1, view.y, 10, view.height}, ui.usingTouch());
}

} // namespace clew
