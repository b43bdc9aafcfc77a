#include "game/model/editing/selection.hpp"

namespace clew {

Selection Selection::with(Area area) const {
    if (empty()) return Selection(area);
    const Area both = Area::between(
        {std::min(area.first.column, bounds_.first.column), std::min(area.first.row, bounds_.first.row)},
        {std::max(area.last().column, bounds_.last().column), std::max(area.last().row, bounds_.last().row)});
    return {both, [&](Square square) { return area.contains(square) || contains(square); }};
}

Selection Selection::without(Area area) const {
    return {bounds_, [&](Square square) { return contains(square) && !area.contains(square); }};
}

Selection Selection::fittedAt(Square first, Size maze) const {
    const Size corners{std::max(1, maze.columns - bounds_.size.columns + 1),
                       std::max(1, maze.rows - bounds_.size.rows + 1)};
    Selection moved = *this;
    moved.bounds_.first = corners.clamp(first);
    return moved;
}

} // namespace clew
