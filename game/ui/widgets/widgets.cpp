#include "game/ui/widgets/widgets.hpp"

namespace clew {

namespace {

std::string spokenNameOf(const ButtonSpec& spec) {
    if (!spec.name.empty()) return spec.name;
    return spec.note.empty() ? spec.label : spec.label + ", " + spec.note;
}

} // namespace

Controls::State drawButton(Canvas& canvas, Controls& controls, const Rect& box, ButtonSpec spec) {
    const Theme& theme = canvas.theme();
    const Controls::State state = controls.add({.box = box,
                                                .press = std::move(spec.press),
                                                .focusable = spec.focusable,
                                                .tip = std::move(spec.tip),
                                                .name = spokenNameOf(spec),
                                                .isChosen = spec.tone == Tone::chosen,
                                                .isAvailable = spec.tone != Tone::unavailable});
    const bool primary = spec.tone == Tone::primary;

    const bool unavailable = spec.tone == Tone::unavailable;
    if (unavailable) {
        canvas.outline(box, spacing::controlRadius, 1, theme.line);
    } else if (spec.tone != Tone::quiet) {
        const Color face = primary ? theme.accent : theme.line;
        canvas.rounded(box, spacing::controlRadius, state.hovered ? mix(face, theme.text, 0.12) : face);
    } else if (state.hovered) {
        canvas.rounded(box, spacing::controlRadius, theme.line.faded(0.6));
    }
    if (state.focused) drawFocusRing(canvas, box);

    Rect inner = box.inset(spec.align == Align::left && !spec.icon ? 12 : box.width < 60 ? 2 : 6, 0);
    if (spec.icon)
        canvas.icon(*spec.icon, inner.cutLeft(22, 6).centre(), 19, primary ? theme.onAccent : theme.dimText);
    const double noteWidth = spec.note.empty() ? 0 : canvas.measure(spec.note, type::small);
    // In a compact window a note that would crowd the label is left out.
    if (noteWidth > 0 && (!isCompact(canvas.bounds()) ||
                          canvas.measure(spec.label, type::strong) + 8 + noteWidth <= inner.width)) {
        const double width = isCompact(canvas.bounds()) ? noteWidth : std::min(noteWidth, inner.width * 0.62);
        canvas.text(spec.note, inner.cutRight(width, 8), type::small,
                    primary ? theme.onAccent : theme.dimText, Align::right);
    }
    canvas.text(spec.label, inner, primary || spec.tone == Tone::chosen ? type::strong : type::body,
                primary       ? theme.onAccent
                : unavailable ? theme.dimText
                              : theme.text,
                spec.align);
    return state;
}

double buttonHeightIn(const Viewport& window) {
    return std::max(window.fingertip, isCompact(window.bounds) ? 34 : spacing::controlHeight);
}

double widthOfButton(Canvas& canvas, std::string_view label) {
    return std::max(buttonHeightIn(canvas.viewport()), canvas.measure(label, type::strong) + 14);
}

void drawParagraph(Canvas& canvas, Rect& room, std::string_view text, TextStyle style, Color color) {
    std::vector<std::string> lines = canvas.wrap(text, style, room.width);
    lines.resize(std::min<std::size_t>(lines.size(), 3));
    for (const std::string& line : lines)
        canvas.text(line, room.cutTop(1.45 * style.size), style, color, Align::centre);
}

void drawIconButton(Canvas& canvas, Controls& controls, const Rect& box, Icon icon, std::string name,
                    Action press) {
    const bool hovered =
        controls.add({.box = box, .press = std::move(press), .focusable = false, .name = std::move(name)})
            .hovered;
    if (hovered) canvas.rounded(box, spacing::controlRadius, canvas.theme().line);
    canvas.icon(icon, box.centre(), 14, hovered ? canvas.theme().text : canvas.theme().dimText);
}

void drawTip(Canvas& canvas, const Control& control) {
    constexpr double lineHeight = 19;
    const std::vector<std::string> lines = canvas.wrap(control.tip, type::small, 250);
    Rect tip{0, 0, 0, lineHeight * static_cast<double>(lines.size()) + 14};
    for (const std::string& line : lines)
        tip.width = std::max(tip.width, canvas.measure(line, type::small) + 22);
    const Rect window = canvas.bounds().inset(6);
    const Rect& box = control.box;
    if (box.y < window.y + tip.height) {
        tip = tip.moved({box.centre().x - tip.width / 2, box.bottom() + 10});
    } else {
        tip = tip.moved({box.centre().x < window.centre().x ? box.right() + 12 : box.x - 12 - tip.width,
                         box.centre().y - tip.height / 2});
    }
    tip.x = std::max(window.x, std::min(tip.x, window.right() - tip.width));
    tip.y = std::min(tip.y, window.bottom() - tip.height);
    canvas.rounded(tip.inset(-1), spacing::controlRadius + 1, canvas.theme().background);
    canvas.rounded(tip, spacing::controlRadius, canvas.theme().text);
    tip = tip.inset(10, 7);
    for (const std::string& line : lines)
        canvas.text(line, tip.cutTop(lineHeight), type::small, canvas.theme().background);
}

void drawFocusRing(Canvas& canvas, const Rect& box, double radius) {
    canvas.outline(box.inset(-3), radius + 3, 2, canvas.theme().text);
}

void drawPanel(Canvas& canvas, const Rect& box) {
    canvas.rounded(box, spacing::panelRadius, canvas.theme().panel);
}

double keyCapWidth(Canvas& canvas, std::string_view key) {
    return std::max(24.0, canvas.measure(key, type::key) + 16);
}

void drawKeyCap(Canvas& canvas, Rect& row, std::string_view key) {
    const Rect slot = row.cutLeft(keyCapWidth(canvas, key), 8);
    const Rect cap = Rect::around(slot.centre(), slot.width, std::min(26.0, slot.height - 2));
    canvas.rounded(cap, 6, canvas.theme().line);
    canvas.text(key, cap, type::key, canvas.theme().text, Align::centre);
}

void drawBar(Canvas& canvas, const Rect& box, double share) {
    canvas.rounded(box, box.height / 2, canvas.theme().line);
    canvas.rounded({box.x, box.y, box.width * std::clamp(share, 0.0, 1.0), box.height}, box.height / 2,
                   canvas.theme().accent);
}

void drawStars(Canvas& canvas, Point centre, double size, double earned) {
    for (int star = 0; star < 3; ++star) {
        const Point at = centre + Point{(star - 1) * size * 1.1, 0};
        const double grown = eased(earned - star);
        if (grown < 1) canvas.disc(at, size * 0.3, canvas.theme().dimText.faded(0.45));
        if (grown > 0) canvas.icon(Icon::star, at, size * grown, canvas.theme().accent);
    }
}

void drawFigure(Canvas& canvas, std::string_view figure, const Rect& box, TextStyle style, Color color) {
    const Canvas::Captioned whole(canvas, figure, box);
    Rect rest = box;
    for (std::size_t i = figure.size(); i-- > 0;) {
        const std::string_view letter = figure.substr(i, 1);
        const bool isDigit = letter[0] >= '0' && letter[0] <= '9';
        const Rect slot = rest.cutRight(canvas.measure(isDigit ? "0" : letter, style));
        canvas.text(letter, slot.inset(-2, 0), style, color, Align::centre);
    }
}

} // namespace clew
