#pragma once

#include "engine/puzzle/move.hpp"
#include "game/pictures/printed_ends.hpp"

// Round and hexagonal mazes on paper.

namespace clew {

/// A side of an end's cell that is left out of the outer wall.
struct GraphGap {
    WallNumber wall;
    MazePoint middle;
    MazePoint out; ///< Of length 1.
};

/// None if the cell is not on the outline.
std::optional<GraphGap> gapBeside(const Tiling& tiling, Square cell);

/// Its walls, but for the `gaps`, and a line along `moves` from the start.
void drawGraph(Pen& pen, const Level& level, const Moves& moves, Placement placement,
               std::span<const std::optional<GraphGap>> gaps = {});

/// Outside its gap if it has one, and else in its cell.
void drawGraphEnd(Pen& pen, const Level& level, WhichEnd end, const std::optional<GraphGap>& gap,
                  Placement placement);

} // namespace clew
