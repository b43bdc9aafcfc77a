#pragma once

#include "game/model/play/session.hpp"
#include "game/ui/sound.hpp"

namespace clew {

/// Of the player's part of a turn. The Minotaur's steps sound as they are drawn.
inline Sound soundOf(const Motion& motion, const Run& run) {
    if (motion.touched != Piece::none) return infoOf(motion.touched).sound;
    if (motion.hops.empty()) return Sound::wait;
    return run.onLandmark() ? Sound::landmark : Sound::step;
}

} // namespace clew
