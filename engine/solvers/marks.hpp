#pragma once

#include "engine/maze/maze.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace clew {

/// Which squares a search has reached, and by which move.
///
/// The marks are kept in the three spare bits of a copy of the maze's tiles.
/// One byte then holds both a square's walls and its mark, and the maze itself is never changed.
class Marks {
public:
    explicit Marks(const Maze& maze) : tiles_(maze.tiles()) {}

    const Layout& layout() const { return tiles_.layout(); }
    Place next(Place place, Direction side) const { return layout().next(place, side); }
    Sides sides(Place place) const { return sidesOf(tiles_[place]); }

    bool isMarked(Place place) const { return (bits(place) & markBit) != 0; }

    /// The open sides that lead to unmarked squares.
    /// It tests all four neighbours, even behind walls, because that is quicker than a branch for each side.
    Sides unmarkedSides(Place place) const {
        unsigned marked = 0;
        for (const Direction side : directions)
            marked |= unsigned{isMarked(next(place, side))} << indexOf(side);
        return Sides(bits(place) & ~marked);
    }

    /// Marks a square, which must not be marked yet. `wayIn` is the move that reached it.
    void mark(Place place, Direction wayIn = Direction::up) {
        tiles_[place] = static_cast<Tile>(bits(place) | markFor(wayIn));
    }

    /// Like mark(), but it also closes the side that the search came in by, so that the search never tests
    /// the square that it came from. Returns the sides that are still open.
    Sides markAndCloseBehind(Place place, Direction wayIn) {
        // That side's bit is 1 and the mark's bits are 0, so one XOR clears the first and sets the others.
        static constexpr auto flips = [] {
            std::array<unsigned, directions.size()> table{};
            for (const Direction way : directions)
                table[indexOf(way)] =
                    markBit | indexOf(way) << wayInShift | Sides().with(opposite(way)).bits();
            return table;
        }();
        return sidesOf(tiles_[place] = static_cast<Tile>(bits(place) ^ flips[indexOf(wayIn)]));
    }

    /// The move that reached a marked square. None for `start`.
    std::optional<Direction> wayInto(Place place, Place start) const {
        return place == start ? std::nullopt
                              : std::optional(static_cast<Direction>(bits(place) >> wayInShift & 3U));
    }

    void prefetchAround(Place place) const { tiles_.prefetchAround(place); }

    /// The route from `from` to `to`. It walks back from `to` by the move that reached each square.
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
