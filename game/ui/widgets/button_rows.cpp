#include "game/ui/widgets/button_rows.hpp"

#include <numeric>

namespace clew {
namespace {

using Widths = std::span<const double>;

/// About as many in each row, and any more in the later ones.
std::vector<Widths> splitIntoRows(Widths widths, std::size_t count) {
    std::vector<Widths> rows;
    for (; count > 0; --count) {
        rows.push_back(widths.first(widths.size() / count));
        widths = widths.subspan(rows.back().size());
    }
    return rows;
}

/// What is left of `width` when each button has the least that it needs.
double spareInRow(Widths row, double width, double gap) {
    return width - std::accumulate(row.begin(), row.end(), gap * static_cast<double>(row.size() - 1));
}

} // namespace

ButtonRows::ButtonRows(Canvas& canvas, std::vector<ButtonSpec> buttons, double width)
    : buttons_(std::move(buttons)) {
    const Viewport window = canvas.viewport();
    const double gap = isCompact(window.bounds) ? 6 : 10;
    const double height = buttonHeightIn(window);
    std::vector<double> widths;
    widths.reserve(buttons_.size());
    for (const ButtonSpec& button : buttons_) widths.push_back(widthOfButton(canvas, button.label));

    std::vector<Widths> rows;
    for (std::size_t count = 1; count <= widths.size(); ++count) {
        rows = splitIntoRows(widths, count);
        if (std::ranges::all_of(rows, [&](Widths row) { return spareInRow(row, width, gap) >= 0; })) break;
    }
    for (double top = 0; const Widths row : rows) {
        Rect line{0, top, width, height};
        const double equal = line.column(0, static_cast<int>(row.size()), gap).width;
        const double extra = spareInRow(row, width, gap) / static_cast<double>(row.size());
        const bool areEqual = std::ranges::max(row) <= equal;
        for (const double least : row) boxes_.push_back(line.cutLeft(areEqual ? equal : least + extra, gap));
        top += height + gap;
    }
}

std::optional<Rect> ButtonRows::boxOf(int number, const Rect& room) const {
    if (number < 0 || number >= std::ssize(boxes_)) return std::nullopt;
    return boxes_[static_cast<std::size_t>(number)].moved({room.x, room.y});
}

void ButtonRows::draw(Canvas& canvas, Controls& controls, const Rect& room) const {
    for (int i = 0; const ButtonSpec& button : buttons_)
        drawButton(canvas, controls, *boxOf(i++, room), button);
}

} // namespace clew
