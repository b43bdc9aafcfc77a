#pragma once

#include "engine/level/kinds.hpp"
#include "engine/maze/square.hpp"
#include "engine/text/names.hpp"

#include <map>

namespace clew {

/// No square holds Piece::none.
using Pieces = std::map<Square, Piece>;

Piece pieceAt(const Pieces& pieces, Square square);
std::vector<Square> squaresOf(const Pieces& pieces, Piece piece);

/// Each different piece that the ball can pick up, in the order of their marks.
std::vector<Piece> keysIn(const Pieces& pieces);

/// The first number that no portal has yet.
std::optional<Piece> unusedPortal(const Pieces& pieces);

/// Takes away a piece, and with a portal its twin.
void removePiece(Pieces& pieces, Square square);
void removeKind(Pieces& pieces, PieceKind kind);

} // namespace clew
