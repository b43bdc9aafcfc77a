#pragma once

#include "engine/maze/maze.hpp"
#include "game/model/lab/playback.hpp"

namespace clew {

/// From which square a solver reached each one, and in how many moves from where it began, at the step on
/// show.
class ParentTable {
public:
    struct Row {
        std::optional<Direction> toParent; ///< None where the search began.
        std::uint32_t distance = 0;
    };

    /// It keeps references to both.
    ParentTable(const Maze& maze, const Playback& playback)
        : maze_(maze), playback_(playback), distances_(maze.size()) {}

    /// None if it has not been visited, or was only filled in.
    std::optional<Row> ofVisited(Square square);
    /// Of a square in a queue. Its parent is the neighbour that was visited first.
    std::optional<Row> ofQueued(Square square);

private:
    static constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max();

    bool isVisited(Square square) const;
    std::uint32_t distanceOf(Square square);

    const Maze& maze_;
    const Playback& playback_;
    Grid<std::uint32_t> distances_; ///< Each is one too high, so that 0 is for not worked out yet.
};

} // namespace clew
