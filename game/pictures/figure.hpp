#pragma once

#include "engine/puzzle/search.hpp"
#include "game/pictures/drawing.hpp"

// A level on paper, whatever its kind, with no heading.

namespace clew {

enum class PrintedEnds : std::uint8_t {
    inside,
    gaps ///< For an end on the outline, a gap with an arrow. A puzzle has none, since play never leaves it.
};

/// Whether it has a grid, and an answer in stages.
bool printsAsPuzzle(const Level& level);

/// Its width and height, in squares.
PagePoint extentOf(const Level& level);

/// What its ends need at each side, and above and below.
PagePoint roomForEnds(const Level& level, PrintedEnds ends, double artSize);

/// With an `answer`, it has a line from S to F. That is not for a level that prints as a puzzle.
void drawFigure(Pen& pen, const Level& level, const SearchResult* answer, Placement placement,
                PrintedEnds ends, const Progress& progress);

} // namespace clew
