#include "game/model/editing/cell_cursor.hpp"

#include <algorithm>

namespace clew {

const CellSide* sideForArrow(const Tiling& tiling, Square cell, Direction arrow) {
    const CellSide* best = nullptr;
    double bestNearness = 0.55; // a little over the cosine of 60 degrees, so Right stays in a row of hexagons
    for (const CellSide& side : tiling.sidesOf(cell)) {
        if (!side.beyond) continue;
        const MazePoint step = tiling.middleOf(*side.beyond) - tiling.middleOf(cell);
        // Two hexagons lie equally near above a third. The one in its column wins, so Down takes back Up.
        const double nearness =
            step.dot(headingOf(arrow)) / step.length() + (side.beyond->column == cell.column ? 0.001 : 0);
        if (nearness < bestNearness + 1e-6) continue;
        best = &side;
        bestNearness = nearness;
    }
    return best;
}

const CellSide& sideAfterTurns(const Tiling& tiling, Square cell, int turns) {
    std::vector<const CellSide*> sides;
    for (const CellSide& side : tiling.sidesOf(cell)) {
        if (side.beyond) sides.push_back(&side);
    }
    std::ranges::sort(sides, {}, [&](const CellSide* side) {
        const MazePoint spoke = side->curve.middle() - tiling.middleOf(cell);
        return std::atan2(-spoke.x, spoke.y);
    });
    const auto count = static_cast<int>(sides.size());
    return *sides[static_cast<std::size_t>((turns % count + count) % count)];
}

} // namespace clew
