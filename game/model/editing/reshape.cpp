#include "game/model/editing/reshape.hpp"

namespace clew {

Maze blankMaze(Size size, Style style, Ground ground) {
    const Area inside = everySquare(size).grown(-1);
    if (style == Style::walls || inside.empty() || inside.size.squares() < 2) {
        Maze maze = ground == Ground::floor ? Maze::open(size, style) : Maze::closed(size, style);
        settleEnds(maze);
        return maze;
    }
    Grid<Tile> tiles = Maze::closed(size, style).tiles();
    if (ground == Ground::floor) {
        for (const Square square : inside) tiles[square] = Tile::closed;
    }
    tiles[inside.first] = tiles[inside.last()] = Tile::closed;
    return Maze::ofBlocks(std::move(tiles), inside.first, inside.last());
}

Maze cleared(const Maze& maze) {
    Maze floor = blankMaze(maze.size(), maze.style(), Ground::floor);
    floor.setStart(maze.start());
    floor.setFinish(maze.finish());
    settleEnds(floor);
    return floor;
}

Square resizeOffset(Size from, Size to, Square anchor) {
    return {(to.columns - from.columns) * anchor.column / 2, (to.rows - from.rows) * anchor.row / 2};
}

Maze resized(const Maze& maze, Size size, Square offset, Ground ground) {
    Maze result = ground == Ground::floor ? Maze::open(size, maze.style()) : Maze::closed(size, maze.style());
    for (const Square square : Area{offset, maze.size()}.within(size)) {
        if (maze.style() == Style::blocks) {
            result.setSolid(square, maze.isSolid(square - offset));
        } else {
            for (const Direction side : directions)
                result.setOpen(square, side, maze.isOpen(square - offset, side));
        }
    }
    result.setStart(size.clamp(maze.start() + offset));
    result.setFinish(size.clamp(maze.finish() + offset));
    settleEnds(result);
    return result;
}

void settleEnds(Maze& maze) {
    for (const Direction side : directions) {
        if (maze.start() == maze.finish() && maze.contains(next(maze.finish(), side)))
            maze.setFinish(next(maze.finish(), side));
    }
    for (const Square end : {maze.start(), maze.finish()}) {
        if (maze.isSolid(end)) maze.setSolid(end, false);
    }
}

} // namespace clew
