#include "engine/level/details.hpp"

#include <algorithm>

namespace clew {

std::vector<PieceKind> kindsIn(const Details& details) {
    std::vector<PieceKind> kinds;
    for (const KindInfo& kind : pieceKinds()) {
        const auto isOfKind = [&](const auto& placed) { return kindOf(placed.second) == kind.value; };
        if (kind.value == PieceKind::thread ? details.threadLinks > 0
                                            : std::ranges::any_of(details.pieces, isOfKind))
            kinds.push_back(kind.value);
    }
    return kinds;
}

bool isPuzzle(const Details& details) {
    return details.threadLinks > 0 || std::ranges::any_of(details.pieces, [](const auto& placed) {
               return placed.second != Piece::landmark;
           });
}

void removeKind(Details& details, PieceKind kind) {
    removeKind(details.pieces, kind);
    if (kind != PieceKind::thread) return;
    details.threadLinks = 0;
    removeKind(details.pieces, PieceKind::pegs);
}

} // namespace clew
