#pragma once

#include "engine/vision/tones.hpp"

namespace clew {

/// Where in a picture its maze may lie. Titles, labels and specks are left out, since each is a small blob
/// that does not touch it.
struct MazeBounds {
    Area main;                  ///< The largest blob, with any large ones that are part of the same drawing.
    std::optional<Area> inside; ///< The same within that blob, if it is a mere frame.
    Area all;                   ///< Of every blob, for a maze that has no wall round it.
    Area walled;                ///< `main` without what sticks out of a long outer wall, such as an arrow.
    bool isFine;                ///< Walls and corridors are mostly one pixel wide.

    /// A pixel is wall from `threshold`, out of 100. None if none is.
    static std::optional<MazeBounds> in(const Grid<PixelTone>& pixels, int threshold);
};

} // namespace clew
