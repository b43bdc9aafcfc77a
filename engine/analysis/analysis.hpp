#pragma once

#include "engine/analysis/effort.hpp"
#include "engine/level/level.hpp"
#include "engine/progress.hpp"

#include <cstdint>
#include <optional>

namespace clew {

/// What a designer or a teacher wants to know about a maze. Rock is left out of every count.
struct Analysis {
    std::optional<Route> shortest; ///< Its length is par. None if there is no path.
    std::int64_t decisions = 0;    ///< Squares on that route with more than one way on.
    std::int64_t deadEnds = 0;     ///< Squares with one open side, other than the ends.
    std::int64_t loops = 0;        ///< Openings that could all be closed without cutting anything off.
    std::int64_t unreachable = 0;  ///< Squares that cannot be reached from the start.
    Effort effort = {};            ///< Only with a path.
    double difficulty = 0;         ///< 1 to 5, or 0 with no path.
    Grid<Flag> reachable;
};

Analysis analyse(const Maze& maze, const Progress& progress = ignoreProgress);

/// The same for a level. A square that a portal leads to counts as reachable, and other pieces are ignored.
Analysis analyse(const Level& level, const Progress& progress = ignoreProgress);

/// The squares that are connected to `origin`.
Grid<Flag> reachableFrom(const Maze& maze, Square origin);

} // namespace clew
