#pragma once

#include "game/pictures/art.hpp"
#include "game/pictures/drawing.hpp"

// The ball at S and the flag at F.

namespace clew {

enum class WhichEnd : std::uint8_t { start, finish };

/// In a square or a cell that is `side` across. Given a `marginX`, a small one has only a letter, and where
/// even that could not be read, a ring shows the place and the letter goes in the margin.
void drawEndInside(Pen& pen, WhichEnd end, PagePoint middle, double side, std::optional<double> marginX = {});

/// Where drawEndInside() may put a letter.
double marginFor(WhichEnd end, Size extent, Placement placement);

/// An opening in the outline.
struct Gateway {
    PagePoint middle;
    PagePoint out; ///< Of length 1.
    double width;
    /// How far out the art must stand, to be clear of a shape's walls.
    double clearance = 0;
};

/// An arrow, and the art beyond it.
void drawEndOutside(Pen& pen, WhichEnd end, const Gateway& gateway, double artSize);

/// Both ends of a square maze.
void drawEnds(Pen& pen, const Maze& maze, const Entrances& entrances, Placement placement);

} // namespace clew
