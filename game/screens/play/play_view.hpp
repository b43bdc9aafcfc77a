#pragma once

#include "game/model/run.hpp"
#include "game/screens/play/ball.hpp"
#include "game/screens/play/golden_thread.hpp"
#include "game/screens/view/camera.hpp"

namespace clew {

/// All that stands in the maze during play.
struct PlayView {
    const Run& run;
    const GoldenThread& thread;
    Spot ball;
    std::optional<Spot> ghost;
    std::optional<Spot> rival;
};

/// With a minimap, if the maze does not fit.
void drawPlayView(Canvas& canvas, const Projection& view, const PlayView& play);

} // namespace clew
