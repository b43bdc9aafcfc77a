#include "game/model/editing/reshape.hpp"

#include "engine/level/transform.hpp"
#include "engine/level/weave.hpp"

#include <algorithm>

namespace clew {

namespace {

std::vector<Square> borderOf(Size size) {
    std::vector<Square> border;
    const Square last = size.last();
    for (const Area side : {Area::between({}, {last.column, 0}), Area::between({}, {0, last.row}),
                            Area::between({last.column, 0}, last), Area::between({0, last.row}, last)}) {
        for (const Square square : side) border.push_back(square);
    }
    return border;
}

void keepBorder(const Maze& before, Maze& edited) {
    if (edited.style() != Style::blocks || edited.size() != before.size() ||
        everySquare(before.size()).grown(-1).empty())
        return;

    const std::vector<Square> border = borderOf(before.size());
    if (!std::ranges::all_of(border,
                             [&](Square square) { return before.isSolid(square) || before.isEnd(square); }))
        return;
    for (const Square square : border) edited.setSolid(square, !edited.isEnd(square));
}

} // namespace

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

GraphMaze blankGraph(const GridShape& shape, Ground ground) {
    GraphMaze maze(shape);
    for (WallNumber wall = 0; wall < maze.tiling().walls().size(); ++wall)
        maze.setOpen(wall, ground == Ground::floor);
    return maze;
}

Level cleared(const Level& level) {
    if (level.graph) return {level.maze, level.details, blankGraph(level.graph->shape(), Ground::floor)};
    Level floor{blankMaze(level.maze.size(), level.maze.style(), Ground::floor), level.details};
    floor.details.pieces.clear();
    place({level.maze.start(), level.maze.finish(), {}}, floor);
    settleEnds(floor.maze);
    return floor;
}

Level withMaze(const Level& level, Maze maze) {
    Level result{std::move(maze), level.details};
    makeLawful(result);
    return result;
}

Level withGenerated(const Level& level, Level generated) {
    Details details = level.details;
    if (isWeave(details) || isWeave(generated.details)) {
        for (const PieceKind kind : kindsIn(details)) removeKind(details, kind);
    }
    for (const auto& [square, bridge] : generated.details.pieces) details.pieces[square] = bridge;
    generated.details = std::move(details);
    makeLawful(generated);
    return generated;
}

int firstThreadFor(Size size) {
    return std::min(size.columns + size.rows, 12);
}

Level withThread(Level level, int links) {
    level.details.threadLinks = std::clamp(links, 0, Details::longestThread);
    makeLawful(level);
    return level;
}

Square resizeOffset(Size from, Size to, Square anchor) {
    return {(to.columns - from.columns) * anchor.column / 2, (to.rows - from.rows) * anchor.row / 2};
}

Level resized(const Level& level, Size size, Square offset, Ground ground) {
    const Maze& maze = level.maze;
    Maze result = ground == Ground::floor ? Maze::open(size, maze.style()) : Maze::closed(size, maze.style());
    for (const Square square : Area{offset, maze.size()}.within(size)) {
        if (maze.style() == Style::blocks) {
            result.setSolid(square, maze.isSolid(square - offset));
        } else {
            for (const Direction side : directions)
                result.setOpen(square, side, maze.isOpen(square - offset, side));
        }
    }
    Level moved{std::move(result), level.details};
    moved.details.pieces.clear();
    place(transformed(occupantsOf(level), {offset}), moved);
    settleEnds(moved.maze);
    makeLawful(moved);
    return moved;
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

Level tidied(const Maze& before, Level edited) {
    keepBorder(before, edited.maze);
    if (edited.details.threadLinks == 0 && !squaresOf(edited.details.pieces, Piece::peg).empty())
        edited.details.threadLinks = firstThreadFor(edited.maze.size());
    makeLawful(edited);
    return edited;
}

} // namespace clew
