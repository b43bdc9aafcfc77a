#pragma once

#include "engine/maze/grid.hpp"

#include <cstdint>

namespace clew {

/// How a maze is drawn and saved: thin walls between squares, or whole squares of wall.
enum class Style : std::uint8_t { walls, blocks };

/// All that a maze knows of one square: four bits of open sides, and one that says it is a solid block.
enum class Tile : std::uint8_t { closed = 0, solid = 0x10 };

constexpr Tile tileOf(Sides open) {
    return static_cast<Tile>(open.bits());
}
constexpr Sides sidesOf(Tile tile) {
    return Sides(static_cast<unsigned>(tile));
}

/// A grid of squares with a start and a finish.
///
/// Two neighbours always agree on the side between them, and the outside is always closed. In the block
/// style a side is open exactly where both squares are path, so a solver need not know the style.
class Maze {
public:
    /// Walls everywhere, or solid blocks everywhere. The ends are the first and last squares.
    static Maze closed(Size size, Style style = Style::walls);
    /// One open floor, with no wall but the outside. The ends are the first and last squares.
    static Maze open(Size size, Style style = Style::walls);
    /// A block maze from tiles that say only which squares are solid.
    static Maze ofBlocks(Grid<Tile> tiles, Square start, Square finish);

    /// For readers that build the tiles a row at a time. They must keep the rules above.
    Maze(Style style, Grid<Tile> tiles, Square start, Square finish);

    Style style() const { return style_; }
    Size size() const { return tiles_.size(); }
    const Layout& layout() const { return tiles_.layout(); }
    const Grid<Tile>& tiles() const { return tiles_; }
    Square start() const { return start_; }
    Square finish() const { return finish_; }

    bool contains(Square square) const { return size().contains(square); }
    Sides sides(Square square) const { return sidesOf(tiles_[square]); }
    Sides sides(Place place) const { return sidesOf(tiles_[place]); }
    bool isOpen(Square square, Direction side) const { return sides(square).has(side); }
    bool isSolid(Square square) const { return tiles_[square] == Tile::solid; }
    /// Inside the maze, and not a solid block.
    bool isPath(Square square) const { return contains(square) && !isSolid(square); }
    bool isEnd(Square square) const { return square == start_ || square == finish_; }
    /// A solid block, or a square between thin walls that is closed on all four sides and is not an end.
    bool isRock(Square square) const {
        return style_ == Style::blocks ? isSolid(square) : sides(square).empty() && !isEnd(square);
    }

    void setStart(Square square) { start_ = square; }
    void setFinish(Square square) { finish_ = square; }

    /// Wall style: opens or closes one side, for both squares. The outer wall stays as it is.
    void setOpen(Square square, Direction side, bool open);
    /// Wall style: the same, unchecked, for generators. The neighbour must be inside the maze.
    void carve(Place place, Direction side) {
        const Place beyond = layout().next(place, side);
        tiles_[place] = tileOf(sides(place).with(side));
        tiles_[beyond] = tileOf(sides(beyond).with(opposite(side)));
    }
    /// Block style: makes a square wall or path.
    void setSolid(Square square, bool solid);
    /// For undo, which puts back a whole set of tiles that kept the rules.
    void restore(Place place, Tile tile) { tiles_[place] = tile; }

    bool operator==(const Maze&) const = default;

private:
    void setSide(Square square, Direction side, bool open);

    Style style_;
    Grid<Tile> tiles_;
    Square start_;
    Square finish_;
};

} // namespace clew
