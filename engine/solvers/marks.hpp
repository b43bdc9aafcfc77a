#pragma once

#include "engine/maze/maze.hpp"

#include <algorithm>
#include <array>

namespace clew {

/// A search's chalk marks: which squares it has reached, and by which move.
///
/// They are written in the three spare bits of a copy of the maze's tiles. One byte then answers every
/// question about a square, and the maze itself is never changed.
class Marks {
public:
    explicit Marks(const Maze& maze) : tiles_(maze.tiles()) {}

    const Layout& layout() const { return tiles_.layout(); }
    Place next(Place place, Direction side) const { return layout().next(place, side); }
    Sides sides(Place place) const { return sidesOf(tiles_[place]); }

    bool isMarked(Place place) const { return (bits(place) & markBit) != 0; }

    /// The open sides that lead to unmarked squares. It looks at all four, which needs no branch.
    Sides unmarkedSides(Place place) const {
        unsigned marked = 0;
        for (const Direction side : directions)
            marked |= unsigned{isMarked(next(place, side))} << indexOf(side);
        return Sides(bits(place) & ~marked);
    }

    /// `wayIn` is the move that reached the square, which must not be marked yet.
    void mark(Place place, Direction wayIn = Direction::up) {
        tiles_[place] = static_cast<Tile>(bits(place) | markFor(wayIn));
    }

    /// The same, and it closes the side that it came in by, so that a search need not look back.
    /// Returns the sides that are left.
    Sides markAndCloseBehind(Place place, Direction wayIn) {
        // That side is open and the mark's bits are clear, so flipping them all does both.
        static constexpr auto flips = [] {
            std::array<unsigned, directions.size()> table{};
            for (const Direction way : directions)
                table[indexOf(way)] =
                    markBit | indexOf(way) << wayInShift | Sides().with(opposite(way)).bits();
            return table;
        }();
        return sidesOf(tiles_[place] = static_cast<Tile>(bits(place) ^ flips[indexOf(wayIn)]));
    }

    void prefetchAround(Place place) const { tiles_.prefetchAround(place); }

    /// Follows the ways in back from `to`.
    Route routeBetween(Place from, Place to) const {
        Route route;
        for (Place place = to; place != from;) {
            const auto wayIn = static_cast<Direction>(bits(place) >> wayInShift & 3U);
            route.push_back(wayIn);
            prefetchAround(place);
            place = next(place, opposite(wayIn));
        }
        std::ranges::reverse(route);
        return route;
    }

private:
    static constexpr unsigned markBit = 0x80;
    static constexpr unsigned wayInShift = 5;

    static constexpr unsigned markFor(Direction wayIn) { return markBit | indexOf(wayIn) << wayInShift; }

    unsigned bits(Place place) const { return static_cast<unsigned>(tiles_[place]); }

    Grid<Tile> tiles_;
};

} // namespace clew
