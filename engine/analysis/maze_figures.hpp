#pragma once

#include "engine/analysis/effort.hpp"
#include "engine/maze/grid.hpp"

#include <cstdint>
#include <optional>
#include <vector>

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
    /// In a round or hexagonal maze, these stand in for `shortest`: the cells from S to F, or none.
    std::vector<Square> shortestCells = {};
    bool isWeave = false; ///< It has bridges, and nothing else that makes a puzzle.

    std::optional<std::size_t> par() const {
        if (shortest) return shortest->size();
        return shortestCells.empty() ? std::nullopt : std::optional(shortestCells.size() - 1);
    }
};

} // namespace clew
