#include "game/ui/dialog.hpp"

#include "game/ui/widgets.hpp"

#include <charconv>

namespace clew {
namespace {

constexpr double cardPadding = 26;

} // namespace

Rect roomInCard(const Rect& window, double width, double height) {
    return Rect::around(window.centre(), std::min(width, window.width - 24),
                        std::min(height + 2 * cardPadding, window.height - 24))
        .inset(cardPadding);
}

Rect drawCard(Canvas& canvas, double width, double height) {
    const Rect window = canvas.bounds();
    const Rect card = roomInCard(window, width, height).inset(-cardPadding);
    canvas.fill(window, canvas.theme().background.faded(0.78));
    canvas.rounded(card, 18, canvas.theme().panel);
    canvas.outline(card, 18, 1, canvas.theme().line);
    return card.inset(cardPadding);
}

void Dialog::handle(const Input& input) {
    Screen::handle(input);
    if (spec_.changed && !std::holds_alternative<PointerMoved>(input)) spec_.changed();
}

void Dialog::draw(Canvas& canvas) {
    constexpr double lineHeight = 23;
    constexpr std::size_t mostLines = 12;
    const Theme& theme = canvas.theme();
    std::vector<std::string> lines = canvas.wrap(spec_.text, type::body, spec_.width - 2 * cardPadding);
    lines.resize(std::min(lines.size(), mostLines));

    const double rowPitch = spec_.rows.size() > 7 ? 40 : 46;
    const double textHeight = lines.empty() ? 0 : lineHeight * static_cast<double>(lines.size()) + 12;
    const double choicesHeight =
        spec_.stacked ? 48 * static_cast<double>(spec_.choices.size()) - 8 : spacing::controlHeight;
    Rect room =
        drawCard(canvas, spec_.width,
                 44 + textHeight + spec_.pictureHeight + rowPitch * static_cast<double>(spec_.rows.size()) +
                     (spec_.problem ? 24 : 10) + choicesHeight);

    canvas.text(spec_.title, room.cutTop(30, 14), type::title, theme.text,
                spec_.stacked ? Align::centre : Align::left);
    Rect textBox = room.cutTop(textHeight);
    for (const std::string& line : lines)
        canvas.text(line, textBox.cutTop(lineHeight), type::body, theme.dimText);
    if (spec_.picture) spec_.picture(canvas, room.cutTop(spec_.pictureHeight));
    for (const Row& row : spec_.rows) drawRow(canvas, room.cutTop(rowPitch - 8, 8), row);
    drawChoices(canvas, room.cutBottom(choicesHeight, 6));
    canvas.text(problem(), room, type::small, theme.finish);
}

void Dialog::drawRow(Canvas& canvas, Rect box, const Row& row) {
    const Theme& theme = canvas.theme();
    const Rect control = box.cutRight(box.width * spec_.valueShare, spacing::gap);
    canvas.text(row.label, box, type::body, theme.text);
    if (row.press) {
        drawButton(canvas, controls, control, {row.value(), row.press});
        return;
    }

    const bool focused = controls
                             .add({.box = control,
                                   .press = [this] { choose(0); },
                                   .adjust = row.adjust,
                                   .field = row.field.get()})
                             .focused;
    canvas.rounded(control, spacing::controlRadius, theme.background);
    Rect inner = control;
    if (row.adjust) {
        drawIconButton(canvas, controls, inner.cutLeft(inner.height), Icon::chevronLeft,
                       [&row] { row.adjust(-1); });
        drawIconButton(canvas, controls, inner.cutRight(inner.height), Icon::chevronRight,
                       [&row] { row.adjust(1); });
    }
    if (row.field) {
        row.field->draw(canvas, inner, focused, row.align, row.placeholder);
    } else {
        canvas.text(row.value(), inner, type::body, theme.text, Align::centre);
    }
    if (focused) drawFocusRing(canvas, control);
}

void Dialog::drawChoices(Canvas& canvas, Rect box) {
    const auto count = static_cast<int>(spec_.choices.size());
    if (!spec_.stacked && count == 1) box = box.cutRight(140);
    for (int i = 0; i < count; ++i) {
        const auto index = static_cast<std::size_t>(i);
        drawButton(canvas, controls, spec_.stacked ? box.row(i, count, 8) : box.column(i, count, 10),
                   {spec_.choices[index].label, [this, index] { choose(index); },
                    i == 0 && problem().empty() ? Tone::primary : Tone::plain});
    }
}

void Dialog::choose(std::size_t index) {
    if (index == 0 && !problem().empty()) return;
    stage.close(*this);
    if (spec_.choices[index].action) stage.later(spec_.choices[index].action);
}

void showMessage(Stage& stage, std::string title, std::string text) {
    stage.open<Dialog>(DialogSpec{.title = std::move(title), .text = std::move(text), .choices = {{"OK"}}});
}

Row numberRow(std::string label, const std::shared_ptr<TextField>& field, int least, int most) {
    return {.label = std::move(label),
            .adjust =
                [=](int step) {
                    field->set(
                        std::to_string(std::clamp(std::min(numberIn(*field), most) + step, least, most)));
                },
            .field = field};
}

int numberIn(const TextField& field) {
    std::string digits = field.text();
    std::erase(digits, ' ');
    int number = 0;
    const char* end = digits.data() + digits.size();
    return std::from_chars(digits.data(), end, number).ptr == end ? std::max(number, 0) : 0;
}

} // namespace clew
