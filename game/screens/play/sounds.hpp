#pragma once

#include "game/model/play/session.hpp"
#include "game/ui/sound.hpp"

namespace clew {

/// Of the player's part of a turn. The Minotaur's steps sound as they are drawn.
inline Sound soundOf(const Motion& motion, const Run& run) {
    const std::optional<PieceKind> kind = kindOf(motion.touched);
    if (kind == PieceKind::keys) return numberAmong(keyPieces, motion.touched) ? Sound::key : Sound::door;
    if (kind == PieceKind::gates) return motion.touched == Piece::lever ? Sound::lever : Sound::gate;
    if (kind == PieceKind::ice) return Sound::ice;
    if (kind == PieceKind::arrows) return Sound::arrow;
    if (kind == PieceKind::portals) return Sound::portal;
    if (motion.hops.empty()) return Sound::wait;
    return run.onLandmark() ? Sound::landmark : Sound::step;
}

} // namespace clew
