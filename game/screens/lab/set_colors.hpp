#pragma once

#include "engine/generators/generator.hpp"
#include "game/ui/drawing/theme.hpp"

#include <functional>

namespace clew {

/// A colour for each of a generator's sets. Within `area`, sets that lie side by side differ.
std::function<Color(Square)> tintBySet(const Theme& theme, const Generator& generator, Area area);

} // namespace clew
