#pragma once

#include "engine/containers/disjoint_sets.hpp"
#include "engine/maze/maze.hpp"

namespace clew {

/// Which places are connected.
inline DisjointSets partsOf(const Maze& maze) {
    DisjointSets parts(maze.layout().places());
    for (const Square square : everySquare(maze.size())) {
        for (const Direction side : {Direction::right, Direction::down}) {
            if (maze.isOpen(square, side))
                parts.merge(indexOf(maze.layout().placeOf(square)),
                            indexOf(maze.layout().placeOf(next(square, side))));
        }
    }
    return parts;
}

} // namespace clew
