#include "game/ui/widgets/finger_scroll.hpp"

#include <utility>

namespace clew {

std::optional<FingerScroll::Step> FingerScroll::handle(const Input& input, const Rect& view,
                                                       Controls& controls) {
    if (const auto* down = std::get_if<PointerDown>(&input)) {
        drag_.reset();
        if (down->byTouch && view.contains(down->at)) drag_ = {down->at.y, controls.focus()};
    }
    if (!drag_) return std::nullopt;
    if (const auto* moved = std::get_if<PointerMoved>(&input)) {
        drag_->scrolls = drag_->scrolls || std::abs(moved->at.y - drag_->at) > 10;
        if (!drag_->scrolls) return std::nullopt;
        controls.letGo();
        controls.setFocus(drag_->focusBefore);
        drag_->lastStep = std::exchange(drag_->at, moved->at.y) - moved->at.y;
        return Step{drag_->lastStep, false};
    }
    if (!std::holds_alternative<PointerUp>(input) && !std::holds_alternative<Pinched>(input))
        return std::nullopt;
    const Drag ended = *std::exchange(drag_, std::nullopt);
    return ended.scrolls ? std::optional(Step{12 * ended.lastStep, true}) : std::nullopt;
}

} // namespace clew
