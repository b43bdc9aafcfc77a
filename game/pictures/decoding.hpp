#pragma once

#include "engine/vision/raster.hpp"

#include <optional>
#include <string_view>

namespace clew {

/// "PNG", "JPEG", "GIF", "BMP" or "WebP", by how the bytes begin. None if they are no picture.
std::optional<std::string_view> pictureKindOf(std::string_view bytes);

/// The pixels, turned upright, with white behind any that are transparent. A picture whose header claims more
/// than `pixelLimit` is refused before any memory is spent on it. Throws FormatError.
Raster decodePicture(std::string_view bytes, std::int64_t pixelLimit);

/// The platform's decoder, which decodePicture() calls. None if it cannot read the picture.
std::optional<Raster> decodePixels(std::string_view bytes);

} // namespace clew
