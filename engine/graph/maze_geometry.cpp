#include "engine/graph/maze_geometry.hpp"

#include <algorithm>
#include <array>

namespace clew {

Square MazeGeometry::nearestSquare(MazePoint point) const {
    if (!tiling_) return extent_.clamp(point.square());
    if (const std::optional<Square> cell = tiling_->cellAt(point)) return *cell;
    return std::ranges::min(tiling_->names(), {},
                            [&](Square cell) { return (middleOf(cell) - point).length(); });
}

std::vector<Curve> MazeGeometry::lineBetween(Square from, Square to) const {
    if (tiling_) return tiling_->lineThrough(std::array{from, to});
    return {{middleOf(from), middleOf(to)}};
}

} // namespace clew
