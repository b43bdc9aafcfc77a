#include "engine/graph/hex_grid.hpp"

#include <array>
#include <numbers>

namespace clew {

namespace {

constexpr double toHexCorner = std::numbers::inv_sqrt3;
constexpr double betweenHexRows = 1.5 * toHexCorner;

int shiftOfRow(int row) {
    return row % 2 == 0 ? 0 : 1;
}

/// From the middle of the first cell to that of the furthest.
MazePoint spanOfMiddles(Size size) {
    return {size.columns - (size.rows > 1 ? 0.5 : 1), (size.rows - 1) * betweenHexRows};
}

} // namespace

Size HexGrid::extent() const {
    const MazePoint span = spanOfMiddles(size);
    return {static_cast<int>(std::ceil(span.x + 1)), static_cast<int>(std::ceil(span.y + 2 * toHexCorner))};
}

MazePoint HexGrid::middleOf(Square name) const {
    const MazePoint first =
        (MazePoint{1.0 * extent().columns, 1.0 * extent().rows} - spanOfMiddles(size)) * 0.5;
    return first + MazePoint{name.column + 0.5 * shiftOfRow(name.row), name.row * betweenHexRows};
}

Cell HexGrid::cell(Square name) const {
    constexpr double half = toHexCorner / 2;
    constexpr std::array<MazePoint, 6> corners{
        {{0, -toHexCorner}, {0.5, -half}, {0.5, half}, {0, toHexCorner}, {-0.5, half}, {-0.5, -half}}};
    const int shift = shiftOfRow(name.row);
    const std::array<Square, 6> steps{
        {{shift, -1}, {1, 0}, {shift, 1}, {shift - 1, 1}, {-1, 0}, {shift - 1, -1}}};

    Cell cell{.middle = middleOf(name)};
    for (std::size_t side = 0; side < steps.size(); ++side) {
        const Square beyond = name + steps[side];
        cell.sides.push_back(
            {size.contains(beyond) ? std::optional(beyond) : std::nullopt,
             {cell.middle + corners[side], cell.middle + corners[(side + 1) % corners.size()]},
             cell.middle});
    }
    return cell;
}

Square HexGrid::nameAt(MazePoint point) const {
    // A hexagon is the points that are nearer to its middle than to any other.
    const auto nearestInRow = [&](int row) {
        return Square{static_cast<int>(std::lround(point.x - middleOf({0, row}).x)), row};
    };
    const Square above =
        nearestInRow(static_cast<int>(std::floor((point.y - middleOf({}).y) / betweenHexRows)));
    const Square below = nearestInRow(above.row + 1);
    return (point - middleOf(above)).length() <= (point - middleOf(below)).length() ? above : below;
}

} // namespace clew
