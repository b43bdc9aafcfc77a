#pragma once

#include "game/view/camera.hpp"
#include "game/view/scene.hpp"

namespace clew {

/// The part of a strand that lies in `area`, with round bends.
void drawStrand(Canvas& canvas, const Projection& view, const Strand& strand, Area area);

} // namespace clew
