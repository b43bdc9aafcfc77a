#include "engine/graph/round_grid.hpp"

#include <numbers>

namespace clew {

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

} // namespace

int RoundGrid::cellsInRow(int ring) {
    if (ring == 0) return 1;
    // So each cell is from 0.8 to 1.6 wide, along the middle of its ring.
    int cells = 6;
    while (fullTurn * (ring + 0.5) > 1.6 * cells) cells *= 2;
    return cells;
}

Cell RoundGrid::cell(Square name) const {
    const int ring = name.row;
    const int count = cellsInRow(ring);
    // `across` goes clockwise from 0 to 1 over the cell, and `out` from its inner edge to its outer one.
    const auto at = [&](double across, double out) {
        const double angle = fullTurn * (name.column + across) / count;
        return centre() + MazePoint{std::sin(angle), -std::cos(angle)} * (ring + out);
    };

    Cell cell{.middle = ring == 0 ? centre() : at(0.5, 0.5)};
    if (ring > 0) {
        cell.sides = {{Square{name.column * cellsInRow(ring - 1) / count, ring - 1},
                       Curve::arc(at(0, 0), at(1, 0), centre()), cell.middle},
                      {Square{(name.column + 1) % count, ring}, {at(1, 0), at(1, 1)}, at(1, 0.5)},
                      {Square{(name.column + count - 1) % count, ring}, {at(0, 0), at(0, 1)}, at(0, 0.5)}};
    }
    const int parts = ring == rings ? 1 : cellsInRow(ring + 1) / count;
    for (int part = 0; part < parts; ++part) {
        cell.sides.push_back(
            {ring < rings ? std::optional(Square{name.column * parts + part, ring + 1}) : std::nullopt,
             Curve::arc(at(1.0 * part / parts, 1), at((part + 1.0) / parts, 1), centre()),
             ring == 0 ? centre() : at((part + 0.5) / parts, 0.5)});
    }
    return cell;
}

Square RoundGrid::nameAt(MazePoint point) const {
    const MazePoint spoke = point - centre();
    const int ring = static_cast<int>(spoke.length());
    const int count = cellsInRow(ring);
    return {static_cast<int>((std::atan2(spoke.x, -spoke.y) / fullTurn + 1) * count) % count, ring};
}

} // namespace clew
