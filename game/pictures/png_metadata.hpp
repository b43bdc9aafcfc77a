#pragma once

#include "engine/vision/raster.hpp"

#include <optional>
#include <string>

namespace clew {

// An exported PNG carries its level's file in a text chunk, so that it reads back whole, with its pieces and
// its title. The chunk also holds a hash of the pixels, since programs that edit a picture often keep its
// chunks.

std::uint64_t hashOfPixels(std::span<const std::uint32_t> pixels);

void embedLevel(std::string& png, std::uint64_t pixelHash, std::string_view level);

/// None if the PNG carries no level, or its pixels have changed since the export.
std::optional<std::string_view> embeddedLevel(std::string_view png, const Raster& raster);

/// The level that a picture was exported from, whatever has been done to its pixels since. None if Clew did
/// not export it.
std::optional<std::string_view> exportedLevelIn(std::string_view png);

} // namespace clew
