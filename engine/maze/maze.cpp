#include "engine/maze/maze.hpp"

#include <algorithm>
#include <utility>

namespace clew {

Maze::Maze(Style style, Grid<Tile> tiles, Square start, Square finish)
    : style_(style), tiles_(std::move(tiles)), start_(start), finish_(finish) {}

Maze Maze::closed(Size size, Style style) {
    Grid<Tile> tiles(size);
    if (style == Style::blocks) {
        for (int row = 0; row < size.rows; ++row) std::ranges::fill(tiles.row(row), Tile::solid);
    }
    return {style, std::move(tiles), {}, size.last()};
}

Maze Maze::open(Size size, Style style) {
    Maze maze = ofBlocks(Grid<Tile>(size), {}, size.last());
    maze.style_ = style;
    return maze;
}

Maze Maze::ofBlocks(Grid<Tile> tiles, Square start, Square finish) {
    const Size size = tiles.size();
    const auto isPath = [&](Square square) { return size.contains(square) && tiles[square] != Tile::solid; };
    for (const Square square : everySquare(size)) {
        unsigned open = 0;
        for (const Direction side : directions) open |= unsigned{isPath(next(square, side))} << indexOf(side);
        tiles[square] = isPath(square) ? tileOf(Sides(open)) : Tile::solid;
    }
    return {Style::blocks, std::move(tiles), start, finish};
}

void Maze::setOpen(Square square, Direction side, bool open) {
    if (contains(square) && contains(next(square, side))) setSide(square, side, open);
}

void Maze::setSolid(Square square, bool solid) {
    tiles_[square] = Tile::closed;
    for (const Direction side : directions) {
        if (isPath(next(square, side))) setSide(square, side, !solid);
    }
    if (solid) tiles_[square] = Tile::solid;
}

void Maze::setSide(Square square, Direction side, bool open) {
    for (const auto& [at, facing] :
         {std::pair{square, side}, std::pair{next(square, side), opposite(side)}}) {
        tiles_[at] = tileOf(open ? sides(at).with(facing) : sides(at).without(facing));
    }
}

} // namespace clew
