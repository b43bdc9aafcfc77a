#pragma once

#include "engine/formats/reading.hpp"

#include <filesystem>
#include <string_view>

namespace clew {

/// The one reader behind every way in: a picture, or text in any format. Throws FormatError.
Reading decodeMaze(std::string_view bytes, const ReadOptions& options);

/// Throws FileError or FormatError.
Reading loadMaze(const std::filesystem::path& path, const ReadOptions& options);

/// The title that a file gives itself. Empty if it gives none, or cannot be read.
std::string ownTitleIn(std::string_view bytes);

} // namespace clew
