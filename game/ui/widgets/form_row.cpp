#include "game/ui/widgets/form_row.hpp"

#include "game/ui/widgets/widgets.hpp"

#include <charconv>

namespace clew {

void drawRow(Canvas& canvas, Controls& controls, const Rect& label, const Rect& control, const Row& row,
             Action confirm) {
    const Theme& theme = canvas.theme();
    canvas.text(row.label, label, type::body, theme.text);
    if (row.press) {
        drawButton(canvas, controls, control,
                   {.label = row.value(), .press = row.press, .name = row.label + ": " + row.value()});
        return;
    }

    const bool focused = controls
                             .add({.box = control,
                                   .press = std::move(confirm),
                                   .adjust = row.adjust,
                                   .field = row.field.get(),
                                   .name = row.label,
                                   .value = row.value ? row.value() : ""})
                             .focused;
    canvas.rounded(control, spacing::controlRadius, theme.background);
    Rect inner = control;
    if (row.adjust) {
        drawIconButton(canvas, controls, inner.cutLeft(inner.height), Icon::chevronLeft,
                       row.label + ": previous", [adjust = row.adjust] { adjust(-1); });
        drawIconButton(canvas, controls, inner.cutRight(inner.height), Icon::chevronRight,
                       row.label + ": next", [adjust = row.adjust] { adjust(1); });
    }
    if (row.field) {
        row.field->draw(canvas, inner, focused, row.align, row.placeholder);
    } else {
        canvas.text(row.value(), inner, type::body, theme.text, Align::centre);
    }
    if (focused) drawFocusRing(canvas, control);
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
