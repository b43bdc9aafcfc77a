#pragma once

#include "game/pictures/drawing.hpp"

namespace clew {

/// Each corridor has walls of its own, so that one can be seen to pass under another. `moves` may be empty.
void drawWeave(Pen& pen, const Level& level, const Route& moves, Placement placement,
               const Entrances& entrances, const Progress& progress);

} // namespace clew
