#pragma once

#include "engine/generators/random.hpp"
#include "engine/maze/maze.hpp"

#include <optional>

namespace clew {

/// The wall on one side of a square, or the gap where it could be.
struct WallSide {
    Square square;
    Direction side;

    Square beyond() const { return next(square, side); }
};

/// One wall is taken out, which makes a loop, and another is built across that loop.
struct WallMove {
    WallSide opened;
    WallSide closed;

    void applyTo(Maze& maze) const;
    void takeBackFrom(Maze& maze) const;
};

/// Finds ways to move a thin wall that cut nothing off, and leave the number of loops as it is.
class WallMover {
public:
    /// `maze` must have a path. It must be as it is now whenever a move is asked for.
    explicit WallMover(const Maze& maze);

    /// Half of them are near the route, where a wall counts for most. Now and then it finds none.
    std::optional<WallMove> anyMove(Random& random) const;

private:
    static constexpr int unreached = -1;

    Direction towardsStart(Square square) const;

    const Maze& maze_;
    Grid<int> distances_; ///< From S.
    std::vector<Square> route_;
};

} // namespace clew
