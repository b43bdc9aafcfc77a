#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"
#include "game/pictures/entrance_gaps.hpp"
#include "game/pictures/pen.hpp"

#include <optional>
#include <string>

namespace clew {

/// Where a maze goes on the surface.
struct Placement {
    PagePoint corner;  ///< Top left.
    double square = 0; ///< The side of one square.
    /// Of thin walls. It is cut to half a square, so that the corridors stay open.
    std::optional<double> wallWidth = {};
    double artSize = 0; ///< Of the ball and the flag, where they stand outside.

    PagePoint pointAt(double column, double row) const {
        return {corner.x + column * square, corner.y + row * square};
    }
    PagePoint middleOf(Square at) const { return pointAt(at.column + 0.5, at.row + 0.5); }
};

/// The room that is needed to the left and right of the maze, where S and F go if the squares are too small.
inline constexpr double drawingMargin = 36;

/// The room that is needed on every side, for an arrow.
inline constexpr double arrowRoom = 20;

/// The walls of a square maze. `route` begins at the start, and may be empty.
void drawMaze(Pen& pen, const Level& level, const Route& route, Placement placement,
              const Entrances& entrances, const Progress& progress);

} // namespace clew
