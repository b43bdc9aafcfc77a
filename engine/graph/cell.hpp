#pragma once

#include "engine/graph/curve.hpp"
#include "engine/maze/square.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace clew {

inline constexpr std::int64_t cellLimit = 10'000;
inline constexpr std::size_t mostCellSides = 6;

/// Counts the walls of one grid, standing or not, from 0.
using WallNumber = std::size_t;

struct CellSide {
    std::optional<Square> beyond; ///< None on the outer wall.
    Curve curve;
    /// Where a route leaves the line down the middle of the cell, to go through this side.
    MazePoint turning;
    WallNumber wall = 0; ///< The same for the two cells that share it.
};

/// One room of a round or hexagonal maze. Like a square, it is named by a column and a row, and is about 1
/// wide.
struct Cell {
    MazePoint middle;
    std::vector<CellSide> sides; ///< Stored runs name them by their order, so that must never change.
};

} // namespace clew
