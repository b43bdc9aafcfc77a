#include "game/screens/lab/parent_marks.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

using TableRows = Grid<std::optional<ParentTable::Row>>;

/// Of the squares in `visible`, counted from its corner. A waiting square has a row once its distance is
/// known.
TableRows rowsIn(const Area& visible, const Pane& pane, ParentTable& table) {
    TableRows rows(visible.size);
    for (const Square square : visible) rows[square - visible.first] = table.ofVisited(square);
    const ContainerContents& held = pane.report().held.front();
    if (held.kind != ContainerContents::Kind::queue && held.estimates.empty()) return rows;
    for (std::size_t i = 0; i < held.places.size(); ++i) {
        const Square square = pane.maze().layout().squareOf(held.places[i]);
        if (!visible.contains(square) || rows[square - visible.first]) continue;
        rows[square - visible.first] =
            held.estimates.empty()
                ? table.ofQueued(square)
                : ParentTable::Row{std::nullopt,
                                   static_cast<std::uint32_t>(held.ranks[i] - held.estimates[i])};
    }
    return rows;
}

struct SquareFigures {
    Square square;
    std::string distance;
    std::string estimate; ///< With its plus sign, or empty.
};

/// All at one size, at which the widest fits its square. The estimate is below, clear of any "×2".
void drawDistances(Canvas& canvas, const Projection& view, const std::vector<SquareFigures>& all) {
    const auto boxOf = [&](Square square) { return view.rectOf(square).inset(view.squareSize * 0.1); };
    TextStyle style{std::max(10.0, view.squareSize * 0.26)};
    for (const auto& [square, distance, estimate] : all) {
        while (std::max(canvas.measure(distance, style), canvas.measure(estimate, style)) >
               boxOf(square).width) {
            if (--style.size < 8) return;
        }
    }
    for (const auto& [square, distance, estimate] : all) {
        canvas.text(distance, boxOf(square).cutTop(style.size), style, canvas.theme().text);
        canvas.text(estimate, boxOf(square).cutBottom(style.size), style, canvas.theme().text);
    }
}

} // namespace

void drawParentTable(Canvas& canvas, const Projection& view, const Pane& pane) {
    static constexpr std::array arrows{Icon::chevronUp, Icon::chevronRight, Icon::chevronDown,
                                       Icon::chevronLeft};
    const Area visible = view.squaresIn(view.viewport);
    ParentTable* table = view.squareSize >= 16 && !visible.empty() ? pane.parents() : nullptr;
    if (table == nullptr) return;

    const TableRows rows = rowsIn(visible, pane, *table);
    std::vector<SquareFigures> numbers;
    for (const Square square : visible) {
        const std::optional<ParentTable::Row>& row = rows[square - visible.first];
        if (!row) continue;
        if (const std::optional<Direction> way = row->toParent)
            canvas.icon(arrows.at(indexOf(*way)),
                        view.middleOf(square) + unitTowards(*way) * (0.47 * view.squareSize),
                        std::max(9.0, 0.3 * view.squareSize), canvas.theme().text);

        numbers.push_back(
            {square, std::to_string(row->distance),
             pane.showsEstimates() ? fmt::format("+{}", gridDistance(square, pane.maze().finish())) : ""});
    }
    if (view.squareSize >= 18) drawDistances(canvas, view, numbers);
}

} // namespace clew
