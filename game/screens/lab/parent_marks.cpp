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

void drawCellDistances(Canvas& canvas, const Projection& view, const Pane& pane) {
    if (view.squareSize < 22) return;
    const GraphMaze& maze = *pane.graph();
    const Playback& playback = *pane.playback();
    const auto visitOf = [&](Square cell) -> std::int64_t { return playback.painting(cell).number; };
    std::vector<Square> visited(static_cast<std::size_t>(playback.paintClock()));
    for (const Square cell : maze.tiling().names()) {
        if (visitOf(cell) > 0 && visitOf(cell) <= playback.paintClock())
            visited[static_cast<std::size_t>(visitOf(cell) - 1)] = cell;
    }

    // A queue reaches a cell from the neighbour that it visited first, and a stack from the one that it
    // visited last.
    const bool isQueue = pane.report().held.front().kind == ContainerContents::Kind::queue;
    const TextStyle style{std::max(9.0, view.squareSize * 0.24)};
    Grid<int> distances(maze.tiling().layout().size());
    for (const Square cell : visited) {
        std::optional<Square> parent;
        maze.forEachLinked(cell, [&](Square other) {
            const bool isEarlier = visitOf(other) > 0 && visitOf(other) < visitOf(cell);
            if (isEarlier && (!parent || (visitOf(other) < visitOf(*parent)) == isQueue)) parent = other;
        });
        distances[cell] = parent ? distances[*parent] + 1 : 0;
        const Point middle = view.middleOf(cell);
        if (!canvas.clip().inset(-view.squareSize).contains(middle)) continue;
        canvas.text(std::to_string(distances[cell]),
                    Rect::around(middle - Point{0, 0.2 * view.squareSize}, view.squareSize), style,
                    canvas.theme().text, Align::centre);
        if (!parent) continue;
        const CellSide& side = maze.tiling().sidesOf(cell)[maze.tiling().sideTowards(cell, *parent).value()];
        const Point way = view.middleOf(*parent) - middle;
        const Point along = way * (0.07 * view.squareSize / way.length());
        const Point tip = view.pointOf(side.curve.middle()) + along * 0.5;
        for (const double hand : {-1.0, 1.0})
            canvas.line(tip, tip - along + Point{along.y, -along.x} * hand, 1.5, canvas.theme().text);
    }
}

} // namespace clew
