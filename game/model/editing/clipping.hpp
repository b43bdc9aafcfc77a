#pragma once

#include "engine/level/transform.hpp"
#include "game/model/editing/selection.hpp"

namespace clew {

/// Squares copied from a level, with their walls and pieces, that can be moved, turned and put down again.
class Clipping {
public:
    /// With `takesEnds`, S and F go along if they are among the squares.
    Clipping(const Level& level, Selection squares, bool takesEnds);

    const Selection& squares() const { return squares_; }

    /// See Selection::fittedAt.
    void moveTo(Square first, Size maze) { squares_ = squares_.fittedAt(first, maze); }
    /// Flips or rotates it about its middle.
    void reorient(Reorientation reorientation);
    /// What hangs over the maze's edge is left out. The maze must be of the style that it was clipped from.
    void stampOn(Level& level) const;

private:
    Selection squares_;
    Grid<Tile> tiles_;
    PlacedThings occupants_; ///< From the clipping's top left.
};

/// Makes the squares open floor with no pieces. The walls of any rock beside them stay.
void clearSquares(Level& level, const Selection& squares);

} // namespace clew
