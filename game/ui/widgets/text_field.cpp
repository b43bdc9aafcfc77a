#include "game/ui/widgets/text_field.hpp"

#include "engine/text/utf8.hpp"

#include <algorithm>
#include <cmath>

namespace clew {

void TextField::set(std::string text, bool selected) {
    text_ = std::move(text);
    cursor_ = text_.size();
    anchor_ = selected ? 0 : cursor_;
}

bool TextField::handle(const Input& input, Host& host) {
    if (const auto* typed = std::get_if<TextTyped>(&input)) {
        insert(typed->text);
        return true;
    }
    const auto* key = std::get_if<KeyDown>(&input);
    return key != nullptr && press(*key, host);
}

void TextField::pointAt(double x, bool selects) {
    if (drawn_.text != text_ || drawn_.gaps.empty()) return;
    const auto distance = [&](const Gap& gap) { return std::abs(drawn_.left + gap.x - x); };
    moveCursor(std::ranges::min(drawn_.gaps, {}, distance).index, selects);
}

bool TextField::press(const KeyDown& key, Host& host) {
    if (key.modifiers.control) return pressWithControl(key.name, host);
    const bool selects = key.modifiers.shift;
    const bool leavesSelection = hasSelection() && !selects;
    if (key.name == "Backspace" || key.name == "Delete") {
        if (!hasSelection())
            anchor_ = key.name == "Delete" ? nextLetter(text_, cursor_) : previousLetter(text_, cursor_);
        eraseSelection();
    } else if (key.name == "Left") {
        moveCursor(leavesSelection ? selectionStart() : previousLetter(text_, cursor_), selects);
    } else if (key.name == "Right") {
        moveCursor(leavesSelection ? selectionEnd() : nextLetter(text_, cursor_), selects);
    } else if (key.name == "Home" || key.name == "End") {
        moveCursor(key.name == "Home" ? 0 : text_.size(), selects);
    } else {
        // These arrive again as text, and must not press a button or move the focus.
        return key.name == "Space" || key.name.starts_with("Keypad ");
    }
    return true;
}

bool TextField::pressWithControl(const std::string& key, Host& host) {
    if (key == "A") {
        set(text_);
    } else if (key == "C" || key == "X") {
        host.setClipboard(hasSelection() ? text_.substr(selectionStart(), selectionEnd() - selectionStart())
                                         : text_);
        if (key == "X") eraseSelection();
    } else if (key == "V") {
        insert(host.clipboard());
    } else {
        return false;
    }
    return true;
}

void TextField::moveCursor(std::size_t to, bool selects) {
    cursor_ = to;
    if (!selects) anchor_ = to;
}

void TextField::insert(std::string text) {
    constexpr std::size_t longest = 4096; // the longest path
    std::erase_if(text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; });
    eraseSelection();
    if (text_.size() + text.size() > longest) return;
    text_.insert(cursor_, text);
    moveCursor(cursor_ + text.size(), false);
}

void TextField::eraseSelection() {
    text_.erase(selectionStart(), selectionEnd() - selectionStart());
    moveCursor(selectionStart(), false);
}

void TextField::measureGaps(Canvas& canvas, double width, std::size_t around) const {
    // Each gap costs a pass over the text, and no field shows this many bytes.
    constexpr std::size_t reach = 256;
    if (text_.size() <= reach) around = 0;
    if (drawn_.text == text_ && drawn_.width == width && drawn_.around == around) return;
    drawn_ = {text_, width, around, {}, drawn_.scroll};
    for (std::size_t index = around > reach ? letterStart(text_, around - reach) : 0; index <= around + reach;
         index = nextLetter(text_, index)) {
        drawn_.gaps.push_back({index, canvas.widthToCursor(text_, index, type::body)});
        if (index == text_.size()) break;
    }
}

void TextField::draw(Canvas& canvas, const Rect& box, bool focused, Align align,
                     std::string_view placeholder) const {
    look_ = {box, align, std::string(placeholder)};
    const Theme& theme = canvas.theme();
    canvas.rounded(box, spacing::controlRadius, theme.background);

    const Rect inner = box.inset(10, 0);
    const Canvas::Clip clip(canvas, inner.inset(-2, 0));
    if (text_.empty()) canvas.text(placeholder, inner.inset(6, 0), type::body, theme.dimText, align);

    const double width = canvas.measure(text_, type::body);
    const double toCursor = canvas.widthToCursor(text_, cursor_, type::body);
    const double indent = align == Align::centre ? std::max(0.0, (inner.width - width) / 2) : 0;
    measureGaps(canvas, width, focused ? cursor_ : 0);
    // With the focus, it scrolls only as far as keeps the cursor in view, so a click does not move it.
    const double scroll = std::min({drawn_.scroll, toCursor, width - inner.width});
    drawn_.scroll = focused ? std::max({0.0, scroll, toCursor - inner.width}) : 0;
    drawn_.left = inner.x + indent - drawn_.scroll;
    const double left = drawn_.left;
    const double top = box.centre().y - 10;

    if (focused && hasSelection()) {
        // In text that runs both ways, its ends need not be its outermost gaps.
        double from = toCursor;
        double to = toCursor;
        for (const Gap& gap : drawn_.gaps) {
            if (gap.index < selectionStart() || gap.index > selectionEnd()) continue;
            from = std::min(from, gap.x);
            to = std::max(to, gap.x);
        }
        canvas.rounded({left + from - 1, top, to - from + 2, 20}, 3, theme.accent.faded(0.3));
    }
    canvas.text(text_, {left, box.y, width + 2, box.height}, type::body, theme.text);
    if (focused && !hasSelection()) canvas.fill({left + toCursor, top, 2, 20}, theme.accent);
}

} // namespace clew
