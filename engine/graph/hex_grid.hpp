#pragma once

#include "engine/graph/cell.hpp"

namespace clew {

/// Rows of hexagons with a corner at the top. Each odd row is half a cell further right.
struct HexGrid {
    Size size;

    Size numbering() const { return size; }
    int cellsInRow(int /*row*/) const { return size.columns; }
    /// The whole squares that its drawing lies in the middle of.
    Size extent() const;
    /// Its sides go clockwise from the upper right.
    Cell cell(Square name) const;
    /// The name that a cell there would have.
    Square nameAt(MazePoint point) const;

    bool operator==(const HexGrid&) const = default;

private:
    MazePoint middleOf(Square name) const;
};

} // namespace clew
