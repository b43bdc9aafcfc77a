#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"
#include "game/pictures/pen.hpp"

#include <optional>
#include <string>

namespace clew {

/// Where a maze goes on the surface.
struct Placement {
    PagePoint corner;  ///< Top left.
    double square = 0; ///< The side of one square.
    std::optional<double> wallWidth =
        {}; ///< Of thin walls. It is cut to half a square, so that the corridors stay open.
};

/// The room that is needed to the left and right of the maze, where S and F go if the squares are too small.
inline constexpr double drawingMargin = 36;

/// The room that is needed on every side, for an arrow.
inline constexpr double arrowRoom = 20;

enum class PrintedEnds : std::uint8_t {
    badges,
    none,
    gaps ///< For an end on the outline, a gap with an arrow.
};

/// `route` begins at the start, and may be empty.
void drawMaze(Pen& pen, const Level& level, const Route& route, Placement placement, PrintedEnds ends,
              const Progress& progress);

} // namespace clew
