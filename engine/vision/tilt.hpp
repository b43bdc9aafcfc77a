#pragma once

#include "engine/vision/raster.hpp"

#include <optional>

namespace clew {

/// The picture turned so that its lines are level, as a scan needs. None if they are level already, or are
/// more than three degrees from it.
std::optional<Raster> straightened(const Raster& raster);

} // namespace clew
