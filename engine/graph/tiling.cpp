#include "engine/graph/tiling.hpp"

#include "engine/text/wording.hpp"

#include <algorithm>
#include <utility>

namespace clew {

std::string_view gridNameOf(const GridShape& shape) {
    return std::holds_alternative<HexGrid>(shape) ? "hex" : "round";
}

std::string gridSizeOf(const GridShape& shape) {
    const auto* hex = std::get_if<HexGrid>(&shape);
    return hex != nullptr ? fmt::format("{}x{}", hex->size.columns, hex->size.rows)
                          : std::to_string(std::get<RoundGrid>(shape).rings);
}

std::string_view adjectiveOf(const GridShape& shape) {
    return std::holds_alternative<HexGrid>(shape) ? "hexagonal" : "round";
}

std::string sizeText(const GridShape& shape) {
    const auto* hex = std::get_if<HexGrid>(&shape);
    return hex != nullptr ? sizeText(hex->size) + " hexagons"
                          : counted(std::get<RoundGrid>(shape).rings, "ring");
}

Tiling::Tiling(const GridShape& shape)
    : shape_(shape), cells_(std::visit([](const auto& grid) { return grid.numbering(); }, shape)) {
    std::visit(
        [this](const auto& grid) {
            for (const Square name : everySquare(grid.numbering())) {
                if (name.column < grid.cellsInRow(name.row)) add(name, grid.cell(name));
            }
        },
        shape);
}

void Tiling::add(Square name, Cell cell) {
    for (CellSide& side : cell.sides) {
        if (side.beyond && contains(*side.beyond)) {
            side.wall = sidesOf(*side.beyond)[sideTowards(*side.beyond, name).value()].wall;
        } else {
            side.wall = walls_.size();
            walls_.push_back({name, side.beyond, side.curve});
        }
    }
    cells_[name] = std::move(cell);
    names_.push_back(name);
}

Size Tiling::extent() const {
    return std::visit([](const auto& grid) { return grid.extent(); }, shape_);
}

std::optional<Square> Tiling::cellAt(MazePoint point) const {
    const Square name = std::visit([&](const auto& grid) { return grid.nameAt(point); }, shape_);
    return contains(name) ? std::optional(name) : std::nullopt;
}

std::optional<std::size_t> Tiling::sideTowards(Square from, Square to) const {
    const std::span<const CellSide> sides = sidesOf(from);
    const auto found = std::ranges::find(sides, std::optional(to), &CellSide::beyond);
    return found == sides.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - sides.begin()));
}

/// Along a ring if both are on one, and otherwise straight.
Curve Tiling::curveBetween(MazePoint from, MazePoint to) const {
    const auto* round = std::get_if<RoundGrid>(&shape_);
    const bool followsRing = round != nullptr && std::abs((from - round->centre()).length() -
                                                          (to - round->centre()).length()) < 0.01;
    return followsRing ? Curve::arc(from, to, round->centre()) : Curve{from, to};
}

std::vector<Curve> Tiling::lineThrough(std::span<const Square> chain) const {
    std::vector<Curve> line;
    if (chain.empty()) return line;
    MazePoint end = middleOf(chain.front());
    const auto goTo = [&](MazePoint point) {
        if ((point - end).length() > 0.01) line.push_back(curveBetween(std::exchange(end, point), point));
    };
    const auto turningOf = [&](Square from, Square to) {
        return sidesOf(from)[sideTowards(from, to).value()].turning;
    };
    for (std::size_t i = 1; i < chain.size(); ++i) {
        goTo(turningOf(chain[i - 1], chain[i]));
        goTo(turningOf(chain[i], chain[i - 1]));
    }
    goTo(middleOf(chain.back()));
    return line;
}

} // namespace clew
