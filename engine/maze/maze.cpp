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
    for (int row = 0; row < size.rows; ++row) {
        for (Tile& tile : tiles.row(row)) tile = tile == Tile::solid ? tile : tileOf(Sides::all());
    }

    // A side stays open only if the neighbour's facing side is open too.
    // This uses masks and no branch, so that the compiler can vectorise it.
    const auto facing = [](Tile beyond, Direction side) {
        return (static_cast<unsigned>(beyond) >> indexOf(opposite(side)) & 1U) << indexOf(side);
    };
    std::vector<Tile> linked(static_cast<std::size_t>(size.columns));
    for (int row = 0; row < size.rows; ++row) {
        const Tile* here = tiles.row(row).data();
        const Tile* above = tiles.row(row - 1).data();
        const Tile* below = tiles.row(row + 1).data();
        for (Tile& tile : linked) {
            const unsigned kept = facing(*above++, Direction::up) | facing(here[1], Direction::right) |
                                  facing(*below++, Direction::down) | facing(here[-1], Direction::left) |
                                  static_cast<unsigned>(Tile::solid);
            tile = static_cast<Tile>(static_cast<unsigned>(*here++) & kept);
        }
        std::ranges::copy(linked, tiles.row(row).begin());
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
