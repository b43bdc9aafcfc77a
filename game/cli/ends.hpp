#pragma once

#include "engine/graph/tiling.hpp"
#include "engine/level/level.hpp"

namespace clew::cli {

/// `end`, if it can be S or F. Otherwise it throws a FormatError that names the option.
Square checkedEnd(const Maze& maze, const Pieces& pieces, std::string_view option, Square end);
Square checkedEnd(const Tiling& tiling, std::string_view option, Square end);

} // namespace clew::cli
