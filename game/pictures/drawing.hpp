#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"

#include <cairo.h>
#include <string>

// Ink on white paper. Lengths are in the surface's units: pixels or points.
namespace clew {

struct PagePoint {
    double x = 0;
    double y = 0;
};

struct Ink {
    double red;
    double green;
    double blue;
};

inline constexpr Ink paperInk{1, 1, 1};
inline constexpr Ink threadInk{0.96, 0.62, 0.04};
inline constexpr Ink darkInk{0.06, 0.08, 0.11};
inline constexpr Ink dimInk{0.40, 0.44, 0.52};

inline void useInk(cairo_t* pen, Ink ink) {
    cairo_set_source_rgb(pen, ink.red, ink.green, ink.blue);
}

/// Where a maze goes on the surface.
struct Placement {
    PagePoint corner;  ///< Top left.
    double square = 0; ///< The side of one square.
};

/// Needs this much room to the left and right of the maze, where S and F go if the squares are too small.
inline constexpr double drawingMargin = 36;

/// `route` begins at the start, and may be empty.
void drawMaze(cairo_t* pen, const Level& level, const Route& route, Placement placement,
              const Progress& progress);

struct Lettering {
    double size = 12;
    Ink ink = darkInk;
    bool bold = false;
    double widest = 1e6; ///< Longer text is made smaller to fit.
};

/// One line of UTF-8 text, with the middle of its baseline at `point`.
void drawText(cairo_t* pen, const std::string& text, PagePoint point, const Lettering& lettering);

} // namespace clew
