#pragma once

#include "engine/vision/lattice.hpp"

namespace clew {

/// The tones of a picture whose floor is shaded square by square, with each pixel judged against the floor of
/// its own square. One or two squares that stand out from all the rest become marks. None if the floor is
/// all of one colour, or the squares are too small to tell.
std::optional<Tones> withoutShading(const Raster& raster, const Lattice& lattice, Rgb wall);

} // namespace clew
