#pragma once

#include "engine/graph/maze_geometry.hpp"

#include <algorithm>
#include <memory>

namespace clew {

/// The walls of a round or hexagonal maze: a tiling, and which of its walls are open. Its ends are in its
/// Level.
class GraphMaze {
public:
    /// With every wall standing.
    explicit GraphMaze(const GridShape& shape)
        : tiling_(std::make_shared<const Tiling>(shape)), open_(tiling_->walls().size()) {}

    const Tiling& tiling() const { return *tiling_; }
    MazeGeometry geometry() const { return MazeGeometry(tiling_); }
    const GridShape& shape() const { return tiling_->shape(); }

    bool isOpen(WallNumber wall) const { return open_[wall] == Flag::yes; }
    /// The outer wall stays as it is.
    void setOpen(WallNumber wall, bool open) {
        open_[wall] = open && tiling_->walls()[wall].beyond ? Flag::yes : Flag::no;
    }

    /// The cell beyond that side. None if a wall stands there, or the cell has no such side.
    std::optional<Square> through(Square cell, std::size_t side) const {
        const std::span<const CellSide> sides = tiling_->sidesOf(cell);
        return side < sides.size() && isOpen(sides[side].wall) ? sides[side].beyond : std::nullopt;
    }
    void forEachLinked(Square cell, const auto& visit) const {
        for (const CellSide& side : tiling_->sidesOf(cell)) {
            if (isOpen(side.wall)) visit(*side.beyond);
        }
    }
    int openSides(Square cell) const {
        return static_cast<int>(std::ranges::count_if(
            tiling_->sidesOf(cell), [this](const CellSide& side) { return isOpen(side.wall); }));
    }

    bool operator==(const GraphMaze& other) const { return shape() == other.shape() && open_ == other.open_; }

private:
    std::shared_ptr<const Tiling> tiling_; ///< Copies share it.
    std::vector<Flag> open_;
};

} // namespace clew
