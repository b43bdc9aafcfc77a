#pragma once

#include "engine/formats/reading.hpp"

namespace clew {

bool isPng(std::string_view bytes);

/// A PNG as a block maze: dark is wall, and transparent is white. Throws FormatError.
Reading readPng(std::string_view bytes, const ReadOptions& options);

} // namespace clew
