#pragma once

#include "engine/formats/reading.hpp"

namespace clew {

/// A block maze from a picture's pixels, in which the dark ones are Tile::solid. A light margin is trimmed,
/// and a picture that was enlarged by a whole number is reduced. Throws FormatError.
Reading readPicture(const Grid<Tile>& pixels);

} // namespace clew
