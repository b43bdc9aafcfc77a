#pragma once

#include "game/model/play/golden_thread.hpp"
#include "game/model/play/run.hpp"
#include "game/view/ball.hpp"
#include "game/view/camera.hpp"
#include "game/view/minotaur_figure.hpp"

namespace clew {

/// All that stands in the maze during play.
struct PlayView {
    const Run& run;
    const GoldenThread& thread;
    Spot ball;
    std::optional<Spot> ghost;
    std::optional<Spot> rival;
    const MinotaurFigure* minotaur; ///< Null if there is none.
    std::span<const Move> hintedSteps;
};

/// With a minimap, if the maze does not fit.
void drawPlayView(Canvas& canvas, const Projection& view, const PlayView& play);

} // namespace clew
