#pragma once

#include "game/model/lab/transport.hpp"
#include "game/ui/controls.hpp"

namespace clew {

/// Play and pause, the steps, the scrubber and the speed. Its buttons do what `actionFor` says their keys do.
void drawTransportBar(Canvas& canvas, Controls& controls, Rect box, Transport& transport,
                      const std::function<Action(Command)>& actionFor);

} // namespace clew
