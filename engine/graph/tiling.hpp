#pragma once

#include "engine/graph/hex_grid.hpp"
#include "engine/graph/round_grid.hpp"
#include "engine/maze/grid.hpp"

#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace clew {

using GridShape = std::variant<HexGrid, RoundGrid>;

/// "hex" or "round", as files and commands have it.
std::string_view gridNameOf(const GridShape& shape);
/// "12x9" or "8", likewise.
std::string gridSizeOf(const GridShape& shape);
/// "hexagonal" or "round".
std::string_view adjectiveOf(const GridShape& shape);
/// "12 × 9 hexagons" or "8 rings".
std::string sizeText(const GridShape& shape);

struct Wall {
    Square cell;
    std::optional<Square> beyond; ///< None on the outer wall.
    Curve curve;
};

/// The cells of a round or hexagonal grid, and every wall that could stand between them.
class Tiling {
public:
    explicit Tiling(const GridShape& shape);

    const GridShape& shape() const { return shape_; }
    /// Every cell's name is within this, though a round grid does not use them all.
    const Layout& layout() const { return cells_.layout(); }
    /// The whole squares that its drawing lies in the middle of.
    Size extent() const;

    /// Row by row.
    std::span<const Square> names() const { return names_; }
    bool contains(Square name) const { return layout().size().contains(name) && !cells_[name].sides.empty(); }
    std::optional<Square> cellAt(MazePoint point) const;
    MazePoint middleOf(Square name) const { return cells_[name].middle; }
    std::span<const CellSide> sidesOf(Square name) const { return cells_[name].sides; }
    /// Its index in sidesOf(from). None unless they are neighbours.
    std::optional<std::size_t> sideTowards(Square from, Square to) const;
    /// By their numbers.
    std::span<const Wall> walls() const { return walls_; }

    /// A line along a chain of neighbours, from the middle of the first to the middle of the last.
    std::vector<Curve> lineThrough(std::span<const Square> chain) const;

private:
    void add(Square name, Cell cell);
    Curve curveBetween(MazePoint from, MazePoint to) const;

    GridShape shape_;
    Grid<Cell> cells_;
    std::vector<Square> names_;
    std::vector<Wall> walls_;
};

} // namespace clew
