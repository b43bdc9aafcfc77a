#pragma once

#include "engine/puzzle/stages.hpp"
#include "game/model/play/playable.hpp"
#include "game/view/camera.hpp"

namespace clew {

// What is drawn on a puzzle of things that have not happened yet. Draw it before the ball, so that it never
// covers that.

/// Marks what the stage's sentence speaks of, with a ghost of the Minotaur where he ends up.
void drawGoal(Canvas& canvas, const Projection& view, const Playable& playable, const Stage& stage,
              const Position& now);

/// Ghosts of the ball and the Minotaur after a turn from `now`, with a line along his steps.
void drawReply(Canvas& canvas, const Projection& view, const Playable& playable, const Turn& turn,
               const Position& now);

} // namespace clew
