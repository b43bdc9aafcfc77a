#include "game/pictures/entrance_gaps.hpp"

namespace clew {

Grid<Flag> blankSquaresOf(const Level& level) {
    const Maze& maze = level.maze;
    Grid<Flag> blank(maze.size());
    std::vector<Square> toTry;
    const auto visit = [&](Square square) {
        if (!maze.contains(square) || blank[square] == Flag::yes) return;
        for (const Square near : Area{square, {1, 1}}.grown(1)) {
            if (maze.isPath(near)) return;
        }
        blank[square] = Flag::yes;
        toTry.push_back(square);
    };
    for (const Square square : everySquare(maze.size())) {
        if (maze.style() == Style::walls) {
            blank[square] = level.isRock(square) ? Flag::yes : Flag::no;
        } else if (!everySquare(maze.size()).grown(-1).contains(square)) {
            visit(square);
        }
    }
    while (!toTry.empty()) {
        const Square square = toTry.back();
        toTry.pop_back();
        for (const Direction side : directions) visit(next(square, side));
    }
    return blank;
}

std::optional<EntranceGap> entranceGapAt(const Maze& maze, const Grid<Flag>& blank, Square end) {
    std::optional<EntranceGap> nearest;
    int shortest = 0;
    for (const Direction out : {Direction::up, Direction::down, Direction::left, Direction::right}) {
        const Square beside = next(end, out);
        const bool isDoor = maze.contains(beside) && maze.isSolid(beside) &&
                            !maze.isPath(next(beside, turnedLeft(out))) &&
                            !maze.isPath(next(beside, turnedRight(out)));
        const Square last = isDoor ? beside : end;
        int length = 1;
        while (maze.contains(next(last, out, length)) && blank[next(last, out, length)] == Flag::yes)
            ++length;
        length = maze.contains(next(last, out, length)) ? 0 : length + (isDoor ? 1 : 0);
        if (length == 0 || (nearest && length >= shortest)) continue;
        nearest = {last, out};
        shortest = length;
    }
    return nearest;
}

Entrances::Entrances(const Level& level, bool wantsGaps) : blank(blankSquaresOf(level)) {
    const Maze& maze = level.maze;
    if (!wantsGaps) return;
    in = entranceGapAt(maze, blank, maze.start());
    out = entranceGapAt(maze, blank, maze.finish());
}

} // namespace clew
