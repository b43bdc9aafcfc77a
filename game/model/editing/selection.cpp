#include "game/model/editing/selection.hpp"

#include "game/model/editing/reshape.hpp"

namespace clew {
namespace {

Square turned(Square square, Size size, Turn turn) {
    switch (turn) {
    case Turn::flipAcross: return {size.last().column - square.column, square.row};
    case Turn::flipDown: return {square.column, size.last().row - square.row};
    case Turn::clockwise: return {size.last().row - square.row, square.column};
    }
    return square;
}

Tile turned(Tile tile, Turn turn) {
    if (tile == Tile::solid) return tile;
    Sides open;
    for (const Direction side : directions) {
        if (!sidesOf(tile).has(side)) continue;
        const bool flips = isHorizontal(side) == (turn == Turn::flipAcross);
        const Direction flipped = flips ? opposite(side) : side;
        open = open.with(turn == Turn::clockwise ? turnedRight(side) : flipped);
    }
    return tileOf(open);
}

} // namespace

Selection Selection::with(Area area) const {
    const Area both = empty() ? area
                              : Area::between({std::min(area.first.column, bounds_.first.column),
                                               std::min(area.first.row, bounds_.first.row)},
                                              {std::max(area.last().column, bounds_.last().column),
                                               std::max(area.last().row, bounds_.last().row)});
    return {both, [&](Square square) { return area.contains(square) || contains(square); }};
}

Selection Selection::without(Area area) const {
    return {bounds_, [&](Square square) { return contains(square) && !area.contains(square); }};
}

Clipping::Clipping(const Maze& maze, Selection squares, bool takesEnds)
    : style_(maze.style()), squares_(std::move(squares)), tiles_(squares_.bounds().size) {
    const Square origin = squares_.bounds().first;
    for (const Square square : squares_.bounds().within(maze.size()))
        tiles_[square - origin] = maze.tiles()[square];
    if (takesEnds && squares_.contains(maze.start())) start_ = maze.start() - origin;
    if (takesEnds && squares_.contains(maze.finish())) finish_ = maze.finish() - origin;
}

void Clipping::turn(Turn turn) {
    const Area before = squares_.bounds();
    Area after = before;
    if (turn == Turn::clockwise) {
        const int shift = (before.size.columns - before.size.rows) / 2;
        after = {before.first + Square{shift, -shift}, {before.size.rows, before.size.columns}};
    }
    Grid<Tile> tiles(after.size);
    Grid<Flag> chosen(after.size);
    for (const Square square : everySquare(before.size)) {
        const Square to = turned(square, before.size, turn);
        tiles[to] = turned(tiles_[square], turn);
        chosen[to] = squares_.contains(before.first + square) ? Flag::yes : Flag::no;
    }
    squares_ = {after, [&](Square square) { return chosen[square - after.first] == Flag::yes; }};
    tiles_ = std::move(tiles);
    if (start_) start_ = turned(*start_, before.size, turn);
    if (finish_) finish_ = turned(*finish_, before.size, turn);
}

void Clipping::stampOn(Maze& maze) const {
    const Square origin = squares_.bounds().first;
    for (const Square square : squares_.bounds().within(maze.size())) {
        if (!squares_.contains(square)) continue;
        const Tile tile = tiles_[square - origin];
        if (style_ == Style::blocks) {
            maze.setSolid(square, tile == Tile::solid);
        } else {
            for (const Direction side : directions) maze.setOpen(square, side, sidesOf(tile).has(side));
        }
    }
    if (start_) maze.setStart(maze.size().clamp(origin + *start_));
    if (finish_) maze.setFinish(maze.size().clamp(origin + *finish_));
    settleEnds(maze);
}

void clearSquares(Maze& maze, const Selection& squares) {
    for (const Square square : squares.bounds().within(maze.size())) {
        if (!squares.contains(square)) continue;
        if (maze.style() == Style::blocks) {
            maze.setSolid(square, false);
            continue;
        }
        for (const Direction side : directions) {
            const Square neighbour = next(square, side);
            if (squares.contains(neighbour) || !maze.isRock(neighbour)) maze.setOpen(square, side, true);
        }
    }
}

} // namespace clew
