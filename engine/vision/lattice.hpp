#pragma once

#include "engine/vision/tones.hpp"

namespace clew {

/// Evenly spaced lines along one side of a picture, in pixels.
struct Ruling {
    double first = 0;
    double pitch = 1;
    int spaces = 0;

    double at(double line) const { return first + line * pitch; }
};

/// A grid that a picture may be drawn on.
struct Lattice {
    Ruling across;
    Ruling down;
    /// Of the walls, which then stand on the lines. With none, the spaces between the lines are blocks.
    double lineWidth = 0;

    Size size() const { return {across.spaces, down.spaces}; }
    double pitch() const { return std::min(across.pitch, down.pitch); }
};

/// The few grids on which nearly all edges within `bounds` fall, the coarsest first. An edge is where a pixel
/// passes `threshold`.
std::vector<Lattice> likelyLattices(const Grid<PixelTone>& pixels, Area bounds, int threshold);

} // namespace clew
