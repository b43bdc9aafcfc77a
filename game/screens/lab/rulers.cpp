#include "game/screens/lab/rulers.hpp"

#include "engine/round_number.hpp"

#include <string>

namespace clew {

void drawRulers(Canvas& canvas, const Projection& view, std::optional<Square> current, TextScale sized) {
    const Theme& theme = canvas.theme();
    const TextStyle style = sized(TextStyle{11});
    const Rect shown = view.whole().within(view.viewport);
    const Area area = view.squaresIn(shown);
    const auto drawRuler = [&](int Square::* along, double room, Align align, const auto& boxOf) {
        const auto stride =
            static_cast<int>(roundNumberAbove(std::llround(std::ceil(room / view.squareSize)) - 1));
        for (int number = area.first.*along / stride * stride; number <= area.last().*along;
             number += stride) {
            Square square;
            square.*along = number;
            const std::optional<Rect> box = boxOf(view.middleOf(square));
            const bool isCurrent = current && (*current).*along == number;
            if (box)
                canvas.text(std::to_string(number), *box, {style.size, isCurrent},
                            isCurrent ? theme.text : theme.dimText, align);
        }
    };

    const double width = canvas.measure(std::to_string(view.size.columns - 1), style) + sized(5);
    drawRuler(&Square::column, width, Align::centre, [&](Point middle) -> std::optional<Rect> {
        if (middle.x < shown.x || middle.x > view.viewport.right() - width / 2) return std::nullopt;
        return Rect::around({middle.x, shown.y - sized(6) - std::min(5.0, shown.y - view.viewport.y)}, width,
                            sized(12));
    });
    drawRuler(&Square::row, sized(14), Align::right, [&](Point middle) -> std::optional<Rect> {
        if (middle.y < shown.y || middle.y > view.viewport.bottom() - sized(6)) return std::nullopt;
        const double right = shown.x - 1 - std::min(6.0, shown.x - view.viewport.x);
        return Rect{right - sized(60), middle.y - sized(6), sized(60), sized(12)};
    });
}

} // namespace clew
