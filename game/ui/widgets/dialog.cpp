#include "game/ui/widgets/dialog.hpp"

#include "game/ui/widgets/widgets.hpp"

#include <charconv>
#include <fmt/format.h>

namespace clew {
namespace {

double paddingOfCard(const Rect& window) {
    return isNarrow(window) || isShort(window) ? 16 : 26;
}

} // namespace

Rect roomInCard(const Rect& window, double width, double height) {
    const double padding = paddingOfCard(window);
    const Rect most = window.inset(padding < 20 ? 6 : 12);
    return Rect::around(window.centre(), std::min(width, most.width),
                        std::min(height + 2 * padding, most.height))
        .inset(padding);
}

Rect drawCard(Canvas& canvas, double width, double height) {
    const Rect window = canvas.bounds();
    const Rect room = roomInCard(window, width, height);
    const Rect card = room.inset(-paddingOfCard(window));
    canvas.fill(window, canvas.theme().background.faded(0.78));
    canvas.rounded(card, 18, canvas.theme().panel);
    canvas.outline(card, 18, 1, canvas.theme().line);
    return room;
}

void Dialog::handle(const Input& input) {
    Screen::handle(input);
    if (spec_.changed && !std::holds_alternative<PointerMoved>(input)) spec_.changed();
}

void Dialog::draw(Canvas& canvas) {
    constexpr double lineHeight = 23;
    constexpr std::size_t mostLines = 12;
    const Theme& theme = canvas.theme();
    // On a turned phone, a long list is in two columns.
    const Rect window = canvas.bounds();
    const int columns = isShort(window) && (spec_.stacked || spec_.rows.size() > 2) ? 2 : 1;
    const double width = spec_.width * columns;
    const Rect most = roomInCard(window, width, window.height);
    std::vector<std::string> lines = canvas.wrap(spec_.text, type::body, most.width);
    // A long text is read a page at a time, with a button that turns it.
    const std::size_t pageLines = isShort(window) ? 7 : mostLines;
    const std::size_t pages = (lines.size() + pageLines - 1) / pageLines;
    if (pages > 1) {
        lines.erase(lines.begin(),
                    lines.begin() + static_cast<std::ptrdiff_t>(pagesTurned_ % pages * pageLines));
        lines.resize(pageLines);
    }
    const int rows =
        (static_cast<int>(spec_.stacked ? spec_.choices.size() : spec_.rows.size()) + columns - 1) / columns;
    const double textHeight = lines.empty() ? 0 : lineHeight * static_cast<double>(lines.size()) + 12;
    const double fixedHeight =
        44 + textHeight +
        (spec_.stacked ? 0 : (spec_.problem ? 24 : 8) + heightOfButtons(most.width, spec_.choices.size()));
    const double rowPitch =
        std::min(rows > 7 && !spec_.stacked ? 40.0 : 47.0, (most.height - fixedHeight) / std::max(rows, 1));
    const double pictureHeight =
        std::clamp(most.height - fixedHeight - rowPitch * rows, 0.0, spec_.pictureHeight);
    Rect room = drawCard(canvas, width, fixedHeight + pictureHeight + rowPitch * rows);

    canvas.text(spec_.title, room.cutTop(30, 14), type::title, theme.text,
                spec_.stacked ? Align::centre : Align::left);
    Rect textBox = room.cutTop(textHeight);
    for (const std::string& line : lines)
        canvas.text(line, textBox.cutTop(lineHeight), type::body, theme.dimText);
    if (const Rect box = room.cutTop(pictureHeight); box.height >= 60) spec_.picture(canvas, box);
    const Rect list = room.cutTop(rowPitch * rows);
    const auto slotOf = [&](int index) {
        return list.column(index / rows, columns, 24).row(index % rows, rows, 0).cutTop(rowPitch - 8);
    };
    for (int i = 0; const Row& row : spec_.rows) drawRow(canvas, slotOf(i++), row);

    std::vector<ButtonSpec> buttons;
    buttons.reserve(spec_.choices.size());
    for (std::size_t i = 0; i < spec_.choices.size(); ++i)
        buttons.push_back({spec_.choices[i].label, [this, i] { choose(i); }, toneOf(i)});
    if (pages > 1)
        buttons.push_back(
            {fmt::format("More ({} of {})", pagesTurned_ % pages + 1, pages), [this] { ++pagesTurned_; }});
    if (spec_.stacked) {
        for (int i = 0; const ButtonSpec& button : buttons) drawButton(canvas, controls, slotOf(i++), button);
    } else if (buttons.size() == 1) {
        drawButton(canvas, controls, room.cutBottom(spacing::controlHeight, 6).cutRight(140),
                   buttons.front());
    } else {
        drawButtons(canvas, controls, room, buttons);
    }
    canvas.text(problem(), room, type::small, theme.finish);
}

void Dialog::drawRow(Canvas& canvas, Rect box, const Row& row) {
    const Theme& theme = canvas.theme();
    const Rect control = box.cutRight(
        box.width * (box.width < 400 ? std::clamp(spec_.valueShare, 0.6, 0.7) : spec_.valueShare),
        spacing::gap);
    canvas.text(row.label, box, type::body, theme.text);
    if (row.press) {
        drawButton(canvas, controls, control,
                   {.label = row.value(), .press = row.press, .name = row.label + ": " + row.value()});
        return;
    }

    const bool focused = controls
                             .add({.box = control,
                                   .press = [this] { choose(0); },
                                   .adjust = row.adjust,
                                   .field = row.field.get(),
                                   .name = row.label,
                                   .value = row.value ? row.value() : ""})
                             .focused;
    canvas.rounded(control, spacing::controlRadius, theme.background);
    Rect inner = control;
    if (row.adjust) {
        drawIconButton(canvas, controls, inner.cutLeft(inner.height), Icon::chevronLeft,
                       row.label + ": previous", [&row] { row.adjust(-1); });
        drawIconButton(canvas, controls, inner.cutRight(inner.height), Icon::chevronRight,
                       row.label + ": next", [&row] { row.adjust(1); });
    }
    if (row.field) {
        row.field->draw(canvas, inner, focused, row.align, row.placeholder);
    } else {
        canvas.text(row.value(), inner, type::body, theme.text, Align::centre);
    }
    if (focused) drawFocusRing(canvas, control);
}

Tone Dialog::toneOf(std::size_t index) const {
    if (!spec_.choices[index].isAvailable) return Tone::unavailable;
    return index == 0 && problem().empty() ? Tone::primary : Tone::plain;
}

void Dialog::choose(std::size_t index) {
    if (!spec_.choices[index].isAvailable || (index == 0 && !problem().empty())) return;
    ui.close(*this);
    if (spec_.choices[index].action) ui.later(spec_.choices[index].action);
}

void showMessage(Ui& ui, std::string title, std::string text) {
    ui.open<Dialog>(DialogSpec{.title = std::move(title), .text = std::move(text), .choices = {{"OK"}}});
}

Row numberRow(std::string label, const std::shared_ptr<TextField>& field, int least, int most) {
    field->wantsDigits = true;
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
