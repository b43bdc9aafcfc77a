#pragma once

#include "game/model/lab/playback_clock.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/ui/widgets/controls.hpp"

namespace clew {

/// Play and pause, the steps, the scrubber and the speed. Its buttons do what `actionFor` says their keys do.
void drawPlaybackBar(Canvas& canvas, Controls& controls, const Rect& box, double buttonSide,
                     PlaybackClock& playbackClock, std::optional<std::int64_t> wrongStep,
                     const std::function<Action(Command)>& actionFor);

} // namespace clew
