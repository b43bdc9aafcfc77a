#include "game/screens/editor/button_sheet.hpp"

#include "game/screens/editor/editor_layout.hpp"
#include "game/screens/editor/inspector_panel.hpp"

namespace clew {
namespace {

/// Things in rows, as many across as fit.
struct SheetGrid {
    int columns;
    int rows;

    SheetGrid(std::size_t count, double width, double leastWidth)
        : columns(std::max(1, static_cast<int>(width / leastWidth))),
          rows((static_cast<int>(count) + columns - 1) / columns) {
        if (rows > 0) columns = (static_cast<int>(count) + rows - 1) / rows; // so that the rows are even
    }

    Rect cell(const Rect& box, int index, double across, double down) const {
        return box.row(index / columns, rows, down).column(index % columns, columns, across);
    }
};

} // namespace

void ButtonSheet::handle(const Input& input) {
    if (const auto* down = std::get_if<PointerDown>(&input); down != nullptr && !card_.contains(down->at)) {
        ui.close(*this);
    } else {
        Screen::handle(input);
    }
}

Rect ButtonSheet::noticeBox() const {
    // At its tallest the sheet has its title here, and its cross beside that.
    Rect window = ui.viewport().bounds;
    const TouchSizes sizes(window);
    window.cutRight(sizes.target + 2 * sizes.margin);
    return window.cutTop(sizes.target + 2 * sizes.margin);
}

TouchButton ButtonSheet::closingFirst(TouchButton button) {
    if (button.press && !button.keepsSheetOpen)
        button.press = [this, action = button.press] {
            ui.close(*this);
            ui.later(action);
        };
    return button;
}

void ButtonSheet::draw(Canvas& canvas) {
    const Theme& theme = canvas.theme();
    const Rect window = canvas.bounds();
    const TouchSizes sizes(window);
    const auto [target, margin, gap] = sizes;
    const SheetContents contents = contents_();
    const bool hasPictures = contents.buttons.front().icon || contents.buttons.front().piece;
    const TextStyle style{target >= 44 ? type::body.size : 12};

    const double width = std::min(window.width, 18 * target) - 4 * margin;
    const SheetGrid buttons(contents.buttons.size(), width,
                            hasPictures ? std::max(76.0, 1.8 * target) : 3.3 * target);
    const SheetGrid figures(contents.figures.size(), width, 11 * style.size);
    const double figuresHeight = 1.7 * style.size * figures.rows;
    const std::size_t lines = contents.text.empty() ? 0 : canvas.wrap(contents.text, style, width).size();
    const double textHeight = lines == 0 ? 0 : lineHeightOf(style) * static_cast<double>(lines) + 3 * margin;
    const double aboveButtons = target + 2 * margin + figuresHeight + textHeight;
    // The buttons give up their spare height first, and then the text its lines.
    const double pitch = std::clamp((window.height - aboveButtons - margin) / buttons.rows, target + gap,
                                    (hasPictures ? 1.45 : 1) * target + gap);
    const double height = std::min(window.height, aboveButtons + pitch * buttons.rows + margin);
    card_ = {window.centre().x - width / 2 - 2 * margin, window.bottom() - height, width + 4 * margin,
             height};

    canvas.fill(window, theme.background.faded(0.5));
    canvas.rounded(card_, 18, theme.panel, {.bottomRight = false, .bottomLeft = false});
    Rect room = card_.inset(2 * margin, margin);
    Rect heading = room.cutTop(target, margin);
    drawIconButton(canvas, controls, heading.cutRight(target), Icon::cross, "Close",
                   [this] { ui.close(*this); });
    canvas.text(contents.title, heading, {1.35 * style.size, true}, theme.text);

    const Rect grid = room.cutBottom(pitch * buttons.rows).inset(0, gap / 2);
    for (int i = 0; const TouchButton& button : contents.buttons)
        drawTouchButton(canvas, controls, buttons.cell(grid, i++, gap, gap), closingFirst(button),
                        !ui.usingTouch());
    const Rect table = room.cutTop(figuresHeight);
    for (int i = 0; const Figure& figure : contents.figures)
        drawFigureRow(canvas, figures.cell(table, i++, 4 * margin, 0), figure, style.size);
    drawTextBlock(canvas, contents.text, room, style, theme.dimText, Align::left);
}

} // namespace clew
