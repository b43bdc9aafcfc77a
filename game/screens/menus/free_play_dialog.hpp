#pragma once

#include "game/model/play/free_play.hpp"
#include "game/screens/app.hpp"

namespace clew {

/// Size, generator, loops, fog and rival, or a friend's code.
void openFreePlay(App& app);

/// Plays a new maze with the same choices.
void playAnother(App& app, FreePlay choices);

} // namespace clew
