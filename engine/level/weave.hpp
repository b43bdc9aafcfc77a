#pragma once

#include "engine/level/level.hpp"

namespace clew {

/// Whether its only pieces are bridges. It needs the rules of a puzzle, but is played and shown as a maze.
inline bool isWeave(const Details& details) {
    return kindsIn(details) == std::vector{PieceKind::bridges};
}

/// The square that one step leads to, over any bridges. None if a wall is in the way.
inline std::optional<Square> landingOf(const Level& level, Square square, Direction side) {
    do {
        if (!level.maze.isOpen(square, side)) return std::nullopt;
        square = next(square, side);
    } while (pieceAt(level.details.pieces, square) == Piece::bridge);
    return square;
}

} // namespace clew
