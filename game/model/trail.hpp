#pragma once

#include "engine/level/level.hpp"
#include "engine/maze/grid.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace clew {

/// A line laid on the floor, kept as the sides by which it leaves each square. Drawing it then costs what
/// is in view, however long it is. In a round or hexagonal maze, which is never large, it is kept as a chain
/// of cells.
class Trail {
public:
    explicit Trail(Size size);
    Trail(Size size, Square from, std::span<const Direction> moves);
    /// An empty one, in any sort of maze.
    static Trail in(const Level& level);
    /// Along a chain of neighbours, likewise.
    static Trail along(const Level& level, std::span<const Square> chain);

    /// Only in a round or hexagonal maze.
    std::span<const Square> cells() const { return cells_.value(); }

    Sides sides(Square square) const { return links_[square]; }

    /// Whether the line enters the block of 2^level by 2^level squares that holds `square`. Far out, one
    /// pixel is such a block.
    bool entersBlock(Square square, int level) const {
        level = std::min(level, static_cast<int>(coarser_.size()));
        if (level == 0) return !links_[square].empty();
        return coarser_[static_cast<std::size_t>(level - 1)]
                       [Square{square.column >> level, square.row >> level}] > 0;
    }

    void link(Square from, Direction side);
    void unlink(Square from, Direction side);
    /// Goes on from its end to a neighbour. False if it had that link already, and so has not changed.
    bool extend(Square from, Square to);
    /// Takes back the last extend() that changed it.
    void shorten(Square from, Square to);

private:
    void set(Square square, Sides sides);

    std::optional<std::vector<Square>> cells_;
    Grid<Sides> links_;
    /// Each grid is half the size of the one before, and counts which of its four quarters the line enters.
    std::vector<Grid<std::uint8_t>> coarser_;
};

} // namespace clew
