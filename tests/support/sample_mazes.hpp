#pragma once

// Seeded mazes of every kind, for property tests.

#include "engine/generators/catalogue.hpp"
#include "tests/support/oracle.hpp"

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace clew::test {

/// A block maze from rows in which X is wall, and S and F are the ends.
inline Maze blockMaze(std::initializer_list<std::string_view> rows) {
    Maze maze =
        Maze::open({static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())}, Style::blocks);
    for (const Square square : everySquare(maze.size())) {
        const char letter = rows.begin()[square.row][static_cast<std::size_t>(square.column)];
        if (letter == 'X') maze.setSolid(square, true);
        if (letter == 'S') maze.setStart(square);
        if (letter == 'F') maze.setFinish(square);
    }
    return maze;
}

inline Square anySquare(Size size, Random& random) {
    return {random.below(size.columns), random.below(size.rows)};
}

/// An open floor with walls or blocks dropped at random, which leaves loops and parts that are cut off.
inline Maze scattered(Size size, Style style, int percentWall, Random& random) {
    Maze maze = Maze::open(size, style);
    const auto wall = [&] { return random.below(100) < percentWall; };
    for (const Square square : everySquare(size)) {
        if (style == Style::walls) {
            maze.setOpen(square, Direction::right, !wall());
            maze.setOpen(square, Direction::down, !wall());
        } else if (!maze.isEnd(square)) {
            maze.setSolid(square, wall());
        }
    }
    return maze;
}

/// The same maze with three rectangles of open floor cleared in it.
inline Maze withRooms(Maze maze, Random& random) {
    for (int count = 0; count < 3; ++count) {
        const Area room = Area{anySquare(maze.size(), random), {2 + random.below(4), 2 + random.below(4)}};
        for (const Square square : room.within(maze.size())) {
            if (maze.style() == Style::blocks) {
                maze.setSolid(square, false);
                continue;
            }
            for (const Direction side : directions) {
                if (room.contains(next(square, side))) maze.setOpen(square, side, true);
            }
        }
    }
    return maze;
}

/// The same maze with a wall on each side of the finish, unless that would bury the start.
inline Maze withSealedFinish(Maze maze) {
    for (const Direction side : directions) {
        const Square beyond = next(maze.finish(), side);
        if (maze.style() == Style::walls) {
            maze.setOpen(maze.finish(), side, false);
        } else if (maze.contains(beyond) && beyond != maze.start()) {
            maze.setSolid(beyond, true);
        }
    }
    return maze;
}

inline Maze withRandomEnds(Maze maze, Random& random) {
    const std::vector<Square> squares = pathSquares(maze);
    maze.setStart(squares[random.below(squares.size())]);
    maze.setFinish(squares[random.below(squares.size())]);
    return maze;
}

struct Sample {
    std::string name; ///< For the message of a failed test.
    Maze maze;
};

/// Several hundred small mazes in both styles: from every generator, and with loops, rooms, sealed
/// finishes, random ends, one row, one column and one square.
inline const std::vector<Sample>& sampleMazes() {
    static const std::vector<Sample> samples = [] {
        std::vector<Sample> all;
        Random random("samples");
        const auto add = [&](const std::string& kind, const Maze& maze) {
            const std::string name = "sample " + std::to_string(all.size()) + ", " + kind;
            all.push_back({name, maze});
            all.push_back({name + ", random ends", withRandomEnds(maze, random)});
            all.push_back({name + ", sealed finish", withSealedFinish(withRandomEnds(maze, random))});
        };
        for (const Style style : {Style::walls, Style::blocks}) {
            for (const GeneratorKind& kind : generatorKinds()) {
                const std::string name(kind.name);
                const Size rooms{3 + random.below(8), 3 + random.below(8)};
                add(name, generate(kind, {rooms, "perfect", 0, style}));
                add(name + " with loops", generate(kind, {rooms, "loops", 0.6, style}));
                add(name + " with rooms", withRooms(generate(kind, {rooms, "rooms", 0, style}), random));
            }
            for (const Size size : {Size{1, 1}, {2, 1}, {1, 2}, {9, 1}, {1, 9}, {2, 2}, {7, 6}})
                add("open floor", Maze::open(size, style));
            for (int percentWall = 5; percentWall < 65; ++percentWall) {
                const Size size{1 + random.below(12), 1 + random.below(12)};
                add("scattered", scattered(size, style, percentWall, random));
            }
        }
        return all;
    }();
    return samples;
}

} // namespace clew::test
