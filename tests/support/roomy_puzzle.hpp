#pragma once

#include "engine/level/level.hpp"

namespace clew::test {

/// A search with this limit gives up on the par of the puzzle below, and `stack` wins it within the limit.
inline constexpr std::uint32_t tooFewForPar = 100;

/// An open room with a lever in it. `stack` goes along two of its walls, in 22 moves.
inline Level roomyPuzzle() {
    Level level{Maze::open({12, 12}), {.pieces = {{{1, 1}, Piece::lever}}}};
    level.maze.setStart({0, 0});
    level.maze.setFinish({11, 11});
    return level;
}

} // namespace clew::test
