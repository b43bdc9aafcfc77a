#include "game/ui/widgets/controls.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace clew {

Controls::State Controls::add(Control control) {
    const State state{pointer_ && control.box.contains(*pointer_),
                      control.focusable && focusableCount() == focus_};
    controls_.push_back(std::move(control));
    return state;
}

int Controls::focusableCount() const {
    return static_cast<int>(std::ranges::count_if(controls_, &Control::focusable));
}

void Controls::focusOn(std::size_t index) {
    if (controls_.at(index).focusable)
        focus_ = static_cast<int>(std::ranges::count_if(all().first(index), &Control::focusable));
}

const Control* Controls::focused() const {
    int index = 0;
    for (const Control& control : controls_) {
        if (control.focusable && index++ == focus_) return &control;
    }
    return nullptr;
}

bool Controls::isTyping() const {
    return focused() != nullptr && focused()->field != nullptr;
}

std::optional<std::size_t> Controls::controlAt(Point point) const {
    for (std::size_t i = controls_.size(); i-- > 0;) { // the last drawn is on top
        if (controls_[i].box.contains(point)) return i;
    }
    return std::nullopt;
}

const Control* Controls::tipped() const {
    const std::optional<std::size_t> under = pointer_ && !held_ ? controlAt(*pointer_) : std::nullopt;
    return under && !controls_[*under].tip.empty() ? &controls_[*under] : nullptr;
}

bool Controls::handle(const Input& input, Host& host) {
    if (const auto* moved = std::get_if<PointerMoved>(&input)) {
        pointer_ = moved->at;
        pointHeldAt(moved->at, true);
        return held_.has_value();
    }
    if (const auto* down = std::get_if<PointerDown>(&input)) {
        byTouch_ = down->byTouch;
        return down->button == Button::left && pressDown(down->at, down->modifiers.shift);
    }
    if (const auto* up = std::get_if<PointerUp>(&input)) {
        if (byTouch_) pointer_.reset(); // a finger does not hover
        return up->button == Button::left && release(up->at);
    }
    if (std::holds_alternative<FocusLost>(input) || std::holds_alternative<Pinched>(input)) letGo();
    if (!isTyping()) return false;

    // In a field with a value to adjust, Left and Right adjust it.
    const auto* key = std::get_if<KeyDown>(&input);
    if (key != nullptr && focused()->adjust && (key->name == "Left" || key->name == "Right")) return false;
    return focused()->field->handle(input, host);
}

bool Controls::pressDown(Point at, bool selects) {
    pointer_ = at;
    held_ = controlAt(at);
    int index = 0;
    for (const Control& control : controls_) {
        if (control.focusable && control.box.contains(at)) focus_ = index;
        if (control.focusable) ++index;
    }
    pointHeldAt(at, selects);
    return held_.has_value();
}

void Controls::pointHeldAt(Point at, bool selects) {
    if (!held_ || *held_ >= controls_.size()) return;
    const Control& control = controls_[*held_];
    if (control.field != nullptr) control.field->pointAt(at.x, selects);
    if (control.drag) control.drag(at);
}

bool Controls::release(Point at) {
    const std::optional<std::size_t> held = std::exchange(held_, std::nullopt);
    if (!held || held != controlAt(at)) return held.has_value();
    // A click on a value only focuses it. Enter is what presses it.
    const Control& control = controls_[*held];
    if (control.press && control.field == nullptr && !control.adjust) control.press();
    return true;
}

bool Controls::obey(Command command) {
    const Control* control = focused();
    if (control == nullptr) focus_ = 0;
    if (control == nullptr) return false;
    switch (command) {
    case Command::up: moveFocus({0, -1}); return true;
    case Command::down: moveFocus({0, 1}); return true;
    case Command::left:
    case Command::right: {
        const int sign = command == Command::right ? 1 : -1;
        if (control->adjust) {
            control->adjust(sign);
        } else {
            moveFocus({static_cast<double>(sign), 0});
        }
        return true;
    }
    case Command::nextControl: focus_ = (focus_ + 1) % focusableCount(); return true;
    case Command::previousControl: focus_ = (focus_ + focusableCount() - 1) % focusableCount(); return true;
    case Command::confirm:
        if (control->press) control->press();
        return true;
    default: return false;
    }
}

void Controls::moveFocus(Point heading) {
    const Rect from = focused()->box;
    double best = std::numeric_limits<double>::max();
    int index = -1;
    for (const Control& control : controls_) {
        if (!control.focusable) continue;
        ++index;
        const Rect& to = control.box;
        const Point offset = to.centre() - from.centre();
        // The gaps between the two boxes, which are negative where they overlap.
        const Point gap{std::abs(offset.x) - (from.width + to.width) / 2,
                        std::abs(offset.y) - (from.height + to.height) / 2};
        const double ahead = heading.x != 0 ? gap.x : gap.y;
        const double aside = heading.x != 0 ? gap.y : gap.x;
        if (offset.x * heading.x + offset.y * heading.y <= 0 || ahead < -1) continue;
        if (heading.x != 0 && aside >= 0) continue; // Left and Right stay in their row
        const double cost = ahead + 2 * std::max(aside, 0.0) + offset.length() / 100;
        if (cost < best) {
            best = cost;
            focus_ = index;
        }
    }
}

} // namespace clew
