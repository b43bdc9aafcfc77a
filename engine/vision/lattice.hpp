#pragma once

#include "engine/vision/tones.hpp"

namespace clew {

/// Evenly spaced lines along one side of a picture, in pixels.
struct GridLines {
    double first = 0;
    double pitch = 1;
    int spaces = 0;
    /// Of the walls, which then stand on the lines. With none, the spaces between the lines are blocks.
    double lineWidth = 0;

    double at(double line) const { return first + line * pitch; }
};

/// A grid that a picture may be drawn on.
struct Lattice {
    GridLines across;
    GridLines down;
    Area bounds; ///< The pixels that it covers.

    Size size() const { return {across.spaces, down.spaces}; }
    bool hasLines() const { return across.lineWidth > 0; }
};

/// The few grids on which nearly all edges within `bounds` fall, the coarsest first. An edge is where a pixel
/// passes `threshold`. Their squares may be oblong, up to two to one.
std::vector<Lattice> likelyLattices(const Grid<PixelTone>& pixels, Area bounds, int threshold);

} // namespace clew
