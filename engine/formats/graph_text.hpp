#pragma once

#include "engine/formats/reading.hpp"

#include <span>

namespace clew {

// The file of a round or hexagonal maze: a line such as "grid: round 8", a drawing, and any level section.

bool looksLikeGraph(std::string_view text);

/// For a text that no reader took: throws FormatError if it has a header that is misspelt or out of place.
void refuseStrayGridHeader(std::string_view text);

/// Throws FormatError.
Reading readGraph(std::string_view text, const ReadOptions& options);

/// With no section. The cells of `route` are marked with stars.
std::string writeGraph(const Level& level, std::span<const Square> route = {});

/// From a name and a size as they are typed: "hex" and "12x9", or "round" and "8". Throws FormatError.
GridShape gridShapeIn(std::string_view name, std::string_view size);

} // namespace clew
