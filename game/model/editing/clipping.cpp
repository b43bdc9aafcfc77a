#include "game/model/editing/clipping.hpp"

#include "game/model/editing/reshape.hpp"

namespace clew {
namespace {

Tile reoriented(Tile tile, const Transform& transform) {
    if (tile == Tile::solid) return tile;
    Sides open;
    for (const Direction side : directions) {
        if (sidesOf(tile).has(side)) open = open.with(transform(side));
    }
    return tileOf(open);
}

void removePieces(Level& level, const Selection& squares) {
    std::erase_if(level.details.pieces, [&](const auto& placed) { return squares.contains(placed.first); });
}

} // namespace

Clipping::Clipping(const Level& level, Selection squares, bool takesEnds)
    : squares_(std::move(squares)), tiles_(squares_.bounds().size) {
    const Square origin = squares_.bounds().first;
    for (const Square square : squares_.bounds().within(level.maze.size()))
        tiles_[square - origin] = level.maze.tiles()[square];

    PlacedThings inside = occupantsOf(level);
    for (std::optional<Square>* end : {&inside.start, &inside.finish}) {
        if (!takesEnds || !squares_.contains(**end)) end->reset();
    }
    std::erase_if(inside.pieces, [&](const auto& placed) { return !squares_.contains(placed.first); });
    occupants_ = transformed(inside, {Square{} - origin});
}

void Clipping::reorient(Reorientation reorientation) {
    const Area before = squares_.bounds();
    Area after = before;
    if (reorientation == Reorientation::clockwise) {
        const int shift = (before.size.columns - before.size.rows) / 2;
        after = {before.first + Square{shift, -shift}, {before.size.rows, before.size.columns}};
    }

    const Transform transform{.reorientation = reorientation, .frame = before.size};
    Grid<Tile> tiles(after.size);
    Grid<Flag> chosen(after.size);
    for (const Square square : everySquare(before.size)) {
        const Square to = transform(square);
        tiles[to] = reoriented(tiles_[square], transform);
        chosen[to] = squares_.contains(before.first + square) ? Flag::yes : Flag::no;
    }
    squares_ = {after, [&](Square square) { return chosen[square - after.first] == Flag::yes; }};
    tiles_ = std::move(tiles);
    occupants_ = transformed(occupants_, transform);
}

void Clipping::stampOn(Level& level) const {
    Maze& maze = level.maze;
    const Square origin = squares_.bounds().first;
    for (const Square square : squares_.bounds().within(maze.size())) {
        if (!squares_.contains(square)) continue;
        const Tile tile = tiles_[square - origin];
        if (maze.style() == Style::blocks) {
            maze.setSolid(square, tile == Tile::solid);
        } else {
            for (const Direction side : directions) maze.setOpen(square, side, sidesOf(tile).has(side));
        }
    }
    removePieces(level, squares_);
    place(transformed(occupants_, {origin}), level);
    settleEnds(maze);
}

void clearSquares(Level& level, const Selection& squares) {
    Maze& maze = level.maze;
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
    removePieces(level, squares);
}

} // namespace clew
