#pragma once

// Plain searches that share no code with the engine's, to hold its answers against.

#include "engine/maze/maze.hpp"

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace clew::test {

/// The fewest moves from `origin` to each square that it is connected to.
inline std::map<Square, int> distancesFrom(const Maze& maze, Square origin) {
    std::map<Square, int> distances{{origin, 0}};
    for (std::deque<Square> waiting{origin}; !waiting.empty(); waiting.pop_front()) {
        const Square square = waiting.front();
        for (const Direction side : directions) {
            if (maze.isOpen(square, side) &&
                distances.emplace(next(square, side), distances[square] + 1).second)
                waiting.push_back(next(square, side));
        }
    }
    return distances;
}

/// The fewest moves from the start to the finish. None if there is no path.
inline std::optional<int> fewestMoves(const Maze& maze) {
    const std::map<Square, int> distances = distancesFrom(maze, maze.start());
    const auto found = distances.find(maze.finish());
    return found == distances.end() ? std::nullopt : std::optional(found->second);
}

/// Whether `route` leads from the start to the finish, through no wall and through no square twice.
inline bool isSimplePath(const Maze& maze, const Route& route) {
    Square square = maze.start();
    std::set<Square> seen{square};
    for (const Direction move : route) {
        if (!maze.isOpen(square, move)) return false;
        square = next(square, move);
        if (!seen.insert(square).second) return false;
    }
    return square == maze.finish();
}

inline std::string lettersOf(const Route& route) {
    std::string letters;
    for (const Direction move : route) letters += letterOf(move);
    return letters;
}

/// Every square but the solid blocks.
inline std::vector<Square> pathSquares(const Maze& maze) {
    std::vector<Square> squares;
    for (const Square square : everySquare(maze.size())) {
        if (!maze.isSolid(square)) squares.push_back(square);
    }
    return squares;
}

/// Whether neighbours agree on each side, the outside is closed, and blocks are open exactly to path.
inline bool keepsTheRules(const Maze& maze) {
    for (const Square square : everySquare(maze.size())) {
        for (const Direction side : directions) {
            const Square beyond = next(square, side);
            const bool expected = maze.style() == Style::blocks
                                      ? maze.isPath(square) && maze.isPath(beyond)
                                      : maze.contains(beyond) && maze.isOpen(beyond, opposite(side));
            if (maze.isOpen(square, side) != expected) return false;
        }
    }
    return maze.isPath(maze.start()) && maze.isPath(maze.finish());
}

/// Whether exactly one path joins each two path squares: all are connected, by as few openings as can be.
inline bool isPerfect(const Maze& maze) {
    const std::vector<Square> squares = pathSquares(maze);
    std::size_t openings = 0;
    for (const Square square : squares) {
        if (maze.isOpen(square, Direction::right)) ++openings;
        if (maze.isOpen(square, Direction::down)) ++openings;
    }
    return distancesFrom(maze, maze.start()).size() == squares.size() && openings == squares.size() - 1;
}

} // namespace clew::test
