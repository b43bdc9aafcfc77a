#pragma once

#include "engine/level/details.hpp"

namespace clew {

/// Whether its only pieces are bridges. It needs the rules of a puzzle, but is played and shown as a maze.
inline bool isWeave(const Details& details) {
    return kindsIn(details) == std::vector{PieceKind::bridges};
}

} // namespace clew
