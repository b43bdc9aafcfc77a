#include "game/screens/lab/pane_text.hpp"

namespace clew {

void drawCaption(Canvas& canvas, const Rect& box, const Pane& pane, TextScale sized) {
    const std::string caption = pane.caption();
    const auto linesIn = [&](TextStyle style) {
        if (canvas.measure(caption, style) <= box.width) return std::vector{caption};
        // A line never ends inside "(3, 0)".
        std::string unbreakable = caption;
        for (std::size_t open = caption.find('('); open != std::string::npos;
             open = caption.find('(', open + 1)) {
            if (const std::size_t space = caption.find(' ', open); space != std::string::npos)
                unbreakable[space] = '_';
        }
        std::vector<std::string> lines = canvas.wrap(unbreakable, style, box.width);
        for (std::string& line : lines) std::ranges::replace(line, '_', ' ');
        return lines;
    };
    TextStyle style = sized(type::body);
    std::vector<std::string> lines = linesIn(style);
    if (lines.size() > 2) {
        style = sized(type::small);
        lines = linesIn(style);
    }
    for (int i = 0; const std::string& line : lines) {
        canvas.text(line, box.inset(0, sized(3)).row(i++, static_cast<int>(lines.size()), 0), style,
                    pane.failed() ? canvas.theme().finish : canvas.theme().text);
    }
}

void drawPseudocode(Canvas& canvas, const Rect& box, int lines, const Pane& pane, TextScale sized) {
    const Theme& theme = canvas.theme();
    for (int number = 1; const std::string_view line : pane.pseudocode()) {
        Rect row = box.row(number - 1, lines, 0);
        const bool isLit = number == pane.litLine();
        if (isLit) canvas.rounded(row, sized(5), theme.accent);
        const Color ink = isLit ? theme.onAccent : mix(theme.dimText, theme.text, 0.5);
        canvas.text(std::to_string(number++), row.cutLeft(sized(20), sized(2)), sized(type::key), ink,
                    Align::centre);
        canvas.text(line, row, sized(type::small), ink);
    }
}

} // namespace clew
