#include "engine/level/pieces.hpp"

#include <algorithm>
#include <set>

namespace clew {

Piece pieceAt(const Pieces& pieces, Square square) {
    const auto found = pieces.find(square);
    return found == pieces.end() ? Piece::none : found->second;
}

std::vector<Square> squaresOf(const Pieces& pieces, Piece piece) {
    std::vector<Square> squares;
    for (const auto& [square, placed] : pieces) {
        if (placed == piece) squares.push_back(square);
    }
    return squares;
}

std::vector<Piece> keysIn(const Pieces& pieces) {
    std::set<Piece> keys;
    for (const auto& [square, piece] : pieces) {
        if (infoOf(piece).behaviour == Behaviour::turnsOn) keys.insert(piece);
    }
    return {keys.begin(), keys.end()};
}

std::optional<Piece> unusedPortal(const Pieces& pieces) {
    for (const Piece portal : portalPieces) {
        if (squaresOf(pieces, portal).empty()) return portal;
    }
    return std::nullopt;
}

void removePiece(Pieces& pieces, Square square) {
    const Piece piece = pieceAt(pieces, square);
    pieces.erase(square);
    if (kindOf(piece) == PieceKind::portals)
        std::erase_if(pieces, [&](const auto& placed) { return placed.second == piece; });
}

void removeKind(Pieces& pieces, PieceKind kind) {
    std::erase_if(pieces, [&](const auto& placed) { return kindOf(placed.second) == kind; });
}

} // namespace clew
