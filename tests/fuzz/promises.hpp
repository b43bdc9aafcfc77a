#pragma once

#include "engine/maze/maze.hpp"

#include <cstdio>
#include <cstdlib>

namespace clew {

inline void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "broken promise: %s\n", promise);
    std::abort();
}

inline void checkSound(const Maze& maze) {
    require(maze.isPath(maze.start()) && maze.isPath(maze.finish()), "the ends are on path squares");
    for (const Square square : everySquare(maze.size())) {
        for (const Direction side : directions) {
            const Square beyond = next(square, side);
            require(maze.isOpen(square, side) ==
                        (maze.contains(beyond) && maze.isOpen(beyond, opposite(side))),
                    "neighbours agree on their side, and the outside is closed");
        }
    }
}

} // namespace clew
