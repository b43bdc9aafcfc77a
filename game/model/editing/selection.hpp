#pragma once

#include "engine/level/transform.hpp"
#include "engine/maze/maze.hpp"

#include <cstdint>
#include <optional>

namespace clew {

/// A set of squares of any shape.
class Selection {
public:
    Selection() : chosen_(Size{}) {}
    /// The squares of `bounds` for which `isChosen` is true.
    Selection(Area bounds, const auto& isChosen) : bounds_(bounds), chosen_(bounds.size) {
        for (const Square square : bounds) {
            if (!isChosen(square)) continue;
            chosen_[square - bounds.first] = Flag::yes;
            empty_ = false;
        }
    }

    bool empty() const { return empty_; }
    Area bounds() const { return bounds_; }
    bool contains(Square square) const {
        return bounds_.contains(square) && chosen_[square - bounds_.first] == Flag::yes;
    }

    Selection with(Area area) const;
    Selection without(Area area) const;
    void moveTo(Square first) { bounds_.first = first; }

private:
    Area bounds_;
    Grid<Flag> chosen_;
    bool empty_ = true;
};

/// Squares copied from a maze, with their walls, that can be moved, turned and put down again.
class Clipping {
public:
    /// With `takesEnds`, S and F go along if they are among the squares.
    Clipping(const Maze& maze, Selection squares, bool takesEnds);

    Style style() const { return style_; }
    const Selection& squares() const { return squares_; }

    void moveTo(Square first) { squares_.moveTo(first); }
    /// About its middle.
    void turn(Turn turn);
    /// What hangs over the maze's edge is left out.
    void stampOn(Maze& maze) const;

private:
    Style style_;
    Selection squares_;
    Grid<Tile> tiles_;
    std::optional<Square> start_; ///< From the clipping's top left.
    std::optional<Square> finish_;
};

/// Makes the squares open floor. Rock beside them keeps its face.
void clearSquares(Maze& maze, const Selection& squares);

} // namespace clew
