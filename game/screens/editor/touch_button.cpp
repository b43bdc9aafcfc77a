#include "game/screens/editor/touch_button.hpp"

#include "game/view/painters/piece_painter.hpp"

namespace clew {
namespace {

void drawButtonPicture(Canvas& canvas, const Rect& box, const TouchButton& button, Color color) {
    const double side = std::min({box.width, box.height, 46.0});
    if (button.piece) {
        drawPiece(canvas, box.centre(), side * (button.piece == Piece::ice ? 0.75 : 1), *button.piece);
    } else {
        canvas.icon(*button.icon, box.centre(), std::min(0.8 * side, 20.0), color);
    }
}

} // namespace

TouchButton TouchButton::chosenIf(bool isChosen) const {
    TouchButton button = *this;
    if (isChosen) button.tone = Tone::chosen;
    return button;
}

TouchButton TouchButton::availableIf(bool isAvailable) const {
    TouchButton button = *this;
    if (isAvailable) return button;
    button.tone = Tone::unavailable;
    button.press = {};
    return button;
}

void drawTouchButton(Canvas& canvas, Controls& controls, const Rect& box, const TouchButton& button,
                     bool focusable) {
    const Theme& theme = canvas.theme();
    drawButton(canvas, controls, box,
               {.label = "",
                .press = button.press,
                .tone = button.tone,
                .focusable = focusable,
                .name = button.label});
    if (button.tone == Tone::chosen) canvas.outline(box, spacing::controlRadius, 2, theme.accent);
    const Color ink = button.tone == Tone::primary       ? theme.onAccent
                      : button.tone == Tone::unavailable ? theme.dimText
                                                         : theme.text;
    const TextStyle large{box.height >= 40 ? type::body.size : type::small.size,
                          button.tone == Tone::primary};
    // Where the text size has made the units large, fewer of them will do.
    const TextStyle small{std::clamp(12 * canvas.viewport().fingertip / 44, 10.0, 12.0)};
    const double width = canvas.measure(button.label, large);
    Rect inner = box.inset(1, 2);
    if (!button.icon && !button.piece) {
        drawTextBlock(canvas, button.label, inner, width + 6 <= inner.width ? large : small, ink);
        return;
    }

    const Color tint = button.tone == Tone::chosen ? theme.accent : ink;
    const double beside = std::min(inner.height, button.piece ? 38.0 : 26.0);
    if (box.height < 56 && box.width > 2 * box.height && beside + width + 12 <= inner.width) {
        inner = Rect::around(box.centre(), beside + width + 6, inner.height);
        drawButtonPicture(canvas, inner.cutLeft(beside, 2), button, tint);
        canvas.text(button.label, inner, large, ink);
        return;
    }
    inner = inner.inset(0, std::max(0.0, (inner.height - (button.piece ? 62 : 44)) / 2));
    const bool fitsOneLine = canvas.measure(button.label, {std::min(small.size, 11.0)}) <= inner.width;
    const Rect words = inner.cutBottom((fitsOneLine ? 1 : 2) * lineHeightOf(small));
    drawTextBlock(canvas, button.label, words, small, ink);
    if (inner.height >= 12) drawButtonPicture(canvas, inner, button, tint); // the name matters more
}

double lineHeightOf(TextStyle style) {
    return 1.25 * style.size;
}

void drawTextBlock(Canvas& canvas, std::string_view text, const Rect& box, TextStyle style, Color color,
                   Align align) {
    const double pitch = lineHeightOf(style);
    const auto most = static_cast<std::size_t>(std::max(1.0, box.height / pitch + 0.15));
    std::vector<std::string> lines = canvas.wrap(text, style, box.width);
    for (; lines.size() > most; lines.pop_back()) lines.end()[-2] += ' ' + lines.back();
    Rect room = Rect::around(box.centre(), box.width, pitch * static_cast<double>(lines.size()));
    for (const std::string& line : lines) canvas.text(line, room.cutTop(pitch), style, color, align);
}

} // namespace clew
