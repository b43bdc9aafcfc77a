#pragma once

#include "engine/graph/tiling.hpp"

#include <memory>

namespace clew {

/// Where the squares or the cells of a maze lie, for code that need not know which it has.
class MazeGeometry {
public:
    MazeGeometry(Size squares = {}) : extent_(squares) {}
    explicit MazeGeometry(std::shared_ptr<const Tiling> tiling)
        : extent_(tiling->extent()), tiling_(std::move(tiling)) {}

    /// The whole squares that its drawing takes up.
    Size extent() const { return extent_; }
    /// Null for squares.
    const Tiling* tiling() const { return tiling_.get(); }

    MazePoint middleOf(Square square) const {
        return tiling_ ? tiling_->middleOf(square) : MazePoint::middleOf(square);
    }
    /// Outside the maze, it is a square that the maze does not have.
    Square squareAt(MazePoint point) const {
        return tiling_ ? tiling_->cellAt(point).value_or(Square{-1, -1}) : point.square();
    }
    Square nearestSquare(MazePoint point) const;
    bool areNeighbours(Square one, Square other) const {
        return tiling_ ? tiling_->sideTowards(one, other).has_value() : gridDistance(one, other) == 1;
    }
    /// From the middle of one to the middle of its neighbour.
    std::vector<Curve> lineBetween(Square from, Square to) const;

private:
    Size extent_;
    std::shared_ptr<const Tiling> tiling_;
};

} // namespace clew
