#pragma once

#include "game/model/play/session.hpp"
#include "game/ui/sound.hpp"

namespace clew {

/// Of the player's part of a turn. The Minotaur's steps sound as they are drawn.
inline Sound soundOf(const Motion& motion, const Run& run) {
    if (kindOf(motion.touched) == PieceKind::portals && run.level().details().threadLinks > 0)
        return Sound::snip;
    if (motion.touched == Piece::peg && motion.hops.back().windsIn) return Sound::windIn;
    if (motion.touched != Piece::none) return infoOf(motion.touched).sound;
    if (motion.hops.empty()) return Sound::wait;
    if (motion.hops.back().windsIn) return Sound::windIn;
    return run.onLandmark() ? Sound::landmark : Sound::step;
}

inline Sound soundOf(Obstacle obstacle) {
    if (obstacle == Obstacle::thread) return Sound::twang;
    return obstacle == Obstacle::noLinksLeft ? Sound::tug : Sound::bump;
}

} // namespace clew
