#include "game/ui/widgets/text_field.hpp"

#include "engine/text/utf8.hpp"

namespace clew {

void TextField::set(std::string text, bool selected) {
    text_ = std::move(text);
    cursor_ = text_.size();
    selected_ = selected && !text_.empty();
}

bool TextField::handle(const Input& input, Host& host) {
    if (const auto* typed = std::get_if<TextTyped>(&input)) {
        insert(typed->text);
        return true;
    }
    const auto* key = std::get_if<KeyDown>(&input);
    return key != nullptr && press(*key, host);
}

bool TextField::press(const KeyDown& key, Host& host) {
    if (key.modifiers.control) {
        if (key.name == "A") set(text_);
        if (key.name == "C") host.setClipboard(text_);
        if (key.name == "V") insert(host.clipboard());
        return key.name == "A" || key.name == "C" || key.name == "V";
    }
    if (key.name == "Backspace") {
        eraseRange(previousLetter(text_, cursor_), cursor_);
    } else if (key.name == "Delete") {
        eraseRange(cursor_, nextLetter(text_, cursor_));
    } else if (key.name == "Left" || key.name == "Home") {
        cursor_ = selected_ || key.name == "Home" ? 0 : previousLetter(text_, cursor_);
    } else if (key.name == "Right" || key.name == "End") {
        cursor_ = key.name == "End" ? text_.size() : nextLetter(text_, cursor_);
    } else {
        // These arrive again as text, and must not press a button or move the focus.
        return key.name == "Space" || key.name.starts_with("Keypad ");
    }
    selected_ = false;
    return true;
}

void TextField::insert(std::string text) {
    constexpr std::size_t longest = 4096; // the longest path
    std::erase_if(text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; });
    eraseRange(cursor_, cursor_);
    if (text_.size() + text.size() > longest) return;
    text_.insert(cursor_, text);
    cursor_ += text.size();
}

void TextField::eraseRange(std::size_t from, std::size_t to) {
    if (selected_) {
        set({});
    } else {
        text_.erase(from, to - from);
        cursor_ = from;
    }
}

void TextField::draw(Canvas& canvas, const Rect& box, bool focused, Align align,
                     std::string_view placeholder) const {
    const Theme& theme = canvas.theme();
    canvas.rounded(box, spacing::controlRadius, theme.background);

    const Rect inner = box.inset(10, 0);
    const Canvas::Clip clip(canvas, inner.inset(-2, 0));
    if (text_.empty()) canvas.text(placeholder, inner.inset(6, 0), type::body, theme.dimText, align);

    const double width = canvas.measure(text_, type::body);
    const double toCursor = canvas.widthToCursor(text_, cursor_, type::body);
    const double indent = align == Align::centre ? std::max(0.0, (inner.width - width) / 2) : 0;
    // With the focus, it is scrolled to keep the cursor in view.
    const double left = inner.x + (focused ? std::min(indent, inner.width - toCursor) : indent);
    const double top = box.centre().y - 10;

    if (focused && selected_) canvas.rounded({left - 2, top, width + 4, 20}, 3, theme.accent.faded(0.3));
    canvas.text(text_, {left, box.y, width + 2, box.height}, type::body, theme.text);
    if (focused && !selected_) canvas.fill({left + toCursor, top, 2, 20}, theme.accent);
}

} // namespace clew
