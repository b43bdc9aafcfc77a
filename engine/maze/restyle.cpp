#include "engine/maze/restyle.hpp"

#include <utility>

namespace clew {
namespace {

Square blockOfRoom(Square room) {
    return {2 * room.column + 1, 2 * room.row + 1};
}

Square roomOfBlock(Square block) {
    return {block.column / 2, block.row / 2};
}

bool isRoomBlock(Square block) {
    return block.column % 2 == 1 && block.row % 2 == 1;
}

bool isDoor(const Maze& maze, Square square) {
    const Direction along = square.row % 2 == 1 ? Direction::right : Direction::down;
    return isRoomBlock(next(square, along)) && maze.isOpen(square, along) &&
           maze.isOpen(square, opposite(along));
}

/// True if nothing is lost by keeping only the rooms: all other path is a door between two of them.
bool isLatticeOfRooms(const Maze& maze) {
    const Size size = maze.size();
    if (size.columns % 2 == 0 || size.rows % 2 == 0 || !isRoomBlock(maze.start()) ||
        !isRoomBlock(maze.finish()))
        return false;
    bool onlyDoors = true;
    for (const Square square : everySquare(size)) {
        if (!maze.isSolid(square) && !isRoomBlock(square)) onlyDoors = onlyDoors && isDoor(maze, square);
    }
    return onlyDoors;
}

Maze asBlocks(const Maze& maze, Size size) {
    Grid<Tile> tiles(size);
    for (int row = 0; row < size.rows; ++row) std::ranges::fill(tiles.row(row), Tile::solid);
    for (const Square room : everySquare(maze.size())) {
        if (maze.isRock(room)) continue;
        const Square block = blockOfRoom(room);
        tiles[block] = Tile::closed;
        for (const Direction side : {Direction::right, Direction::down})
            tiles[next(block, side)] = maze.isOpen(room, side) ? Tile::closed : Tile::solid;
    }
    return Maze::ofBlocks(std::move(tiles), blockOfRoom(maze.start()), blockOfRoom(maze.finish()));
}

Maze asWalls(const Maze& maze, Size size) {
    const bool shrinks = size != maze.size();
    Grid<Tile> tiles(size);
    for (const Square square : everySquare(size))
        tiles[square] = tileOf(maze.sides(shrinks ? blockOfRoom(square) : square));
    const auto moved = [&](Square end) { return restyledSquare(end, maze.size(), size); };
    return {Style::walls, std::move(tiles), moved(maze.start()), moved(maze.finish())};
}

} // namespace

Size restyledSize(const Maze& maze, Style style) {
    const Size size = maze.size();
    if (style == maze.style()) return size;
    if (style == Style::blocks) return {2 * size.columns + 1, 2 * size.rows + 1};
    return isLatticeOfRooms(maze) ? Size{size.columns / 2, size.rows / 2} : size;
}

Square restyledSquare(Square square, Size before, Size after) {
    if (before == after) return square;
    return after.squares() > before.squares() ? blockOfRoom(square) : roomOfBlock(square);
}

Maze restyled(const Maze& maze, Style style) {
    if (style == maze.style()) return maze;
    const Size size = restyledSize(maze, style);
    return style == Style::blocks ? asBlocks(maze, size) : asWalls(maze, size);
}

} // namespace clew
