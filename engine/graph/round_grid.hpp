#pragma once

#include "engine/graph/cell.hpp"

namespace clew {

/// Rings round a chamber. A cell's row is its ring, where 0 is the chamber, and its column counts clockwise
/// from the top.
struct RoundGrid {
    /// One more would pass the limit on cells.
    static constexpr int mostRings = 57;
    // The sides of a cell in a ring. It may have a second outward one, which comes next. All six of the
    // chamber's are outward.
    static constexpr std::size_t inward = 0;
    static constexpr std::size_t clockwise = 1;
    static constexpr std::size_t anticlockwise = 2;
    static constexpr std::size_t outward = 3;

    int rings = 1;

    Size numbering() const { return {cellsInRow(rings), rings + 1}; }
    /// A ring has twice the cells of the one inside it wherever they would otherwise be too wide.
    static int cellsInRow(int ring);
    Size extent() const { return {2 * (rings + 1), 2 * (rings + 1)}; }
    MazePoint centre() const { return {rings + 1.0, rings + 1.0}; }
    Cell cell(Square name) const;
    /// The name that a cell there would have.
    Square nameAt(MazePoint point) const;

    bool operator==(const RoundGrid&) const = default;
};

} // namespace clew
