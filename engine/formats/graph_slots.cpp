#include "engine/formats/graph_slots.hpp"

#include <array>

namespace clew {

namespace {

using SlotLines = std::vector<std::vector<Slot>>;

Slot& slotAt(SlotLines& lines, int column, int line) {
    const auto x = static_cast<std::size_t>(column);
    const auto y = static_cast<std::size_t>(line);
    if (y >= lines.size()) lines.resize(y + 1);
    if (x >= lines[y].size()) lines[y].resize(x + 1);
    return lines[y][x];
}

SlotLines slotsOfHexagons(const Tiling& tiling) {
    constexpr std::array<Square, 6> offsets{{{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}}};
    SlotLines lines;
    for (const Square cell : tiling.names()) {
        const Square middle{4 * cell.column + 2 * (cell.row % 2) + 2, 2 * cell.row + 1};
        for (const int aside : {-1, 0, 1})
            slotAt(lines, middle.column + aside, middle.row) = {.cell = cell, .isMiddle = aside == 0};
        for (std::size_t side = 0; side < offsets.size(); ++side) {
            const Square at = middle + offsets[side];
            slotAt(lines, at.column, at.row) = {.closed = "\\|/"[side % 3],
                                                .wall = tiling.sidesOf(cell)[side].wall};
        }
    }
    return lines;
}

/// The inner rings are stretched to the width of the rim, so that each cell is below those that it touches.
SlotLines slotsOfRings(const Tiling& tiling, RoundGrid grid) {
    const int width = 2 * RoundGrid::cellsInRow(grid.rings);
    SlotLines lines;
    for (const Square cell : tiling.names()) {
        const int span = width / RoundGrid::cellsInRow(cell.row);
        const int left = cell.column * span;
        const int line = 2 * (grid.rings - cell.row) + 1;
        for (int x = 1; x < span; ++x)
            slotAt(lines, left + x, line) = {.cell = cell, .isMiddle = x == span / 2};
        if (cell.row == 0) {
            slotAt(lines, 0, line) = {'('};
            slotAt(lines, width, line) = {')'};
            continue;
        }

        const std::span<const CellSide> sides = tiling.sidesOf(cell);
        slotAt(lines, left, line) = {'|', left == 0 ? '<' : ' ', sides[RoundGrid::anticlockwise].wall};
        slotAt(lines, left + span, line) = {'|', left + span == width ? '>' : ' ',
                                            sides[RoundGrid::clockwise].wall};
        const auto drawArc = [&](int arcLine, WallNumber wall) {
            for (int x = 0; x <= span; ++x)
                slotAt(lines, left + x, arcLine) = x % span == 0 ? Slot{'+'} : Slot{'-', ' ', wall};
        };
        drawArc(line + 1, sides[RoundGrid::inward].wall);
        if (cell.row == grid.rings) drawArc(0, sides[RoundGrid::outward].wall);
    }
    return lines;
}

} // namespace

std::vector<std::vector<Slot>> slotsOf(const Tiling& tiling) {
    const auto* round = std::get_if<RoundGrid>(&tiling.shape());
    return round != nullptr ? slotsOfRings(tiling, *round) : slotsOfHexagons(tiling);
}

} // namespace clew
