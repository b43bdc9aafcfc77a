#include "game/model/play/refusal.hpp"

namespace clew {

std::string_view whyShut(const Run& run, Square square) {
    const Piece piece = pieceAt(run.level().details().pieces, square);
    if (!infoOf(piece).isShut(run.position().switches) || !run.hasSeen(square)) return {};
    return kindOf(piece) == PieceKind::keys ? "That door is shut until you have its key"
                                            : "That gate is shut. A lever opens it";
}

std::string_view whyBarred(const Run& run, Direction way, Obstacle obstacle) {
    switch (obstacle) {
    case Obstacle::none: return {};
    case Obstacle::thread: return "You cannot cross your own thread";
    case Obstacle::noLinksLeft: return "The thread has run out. Wind some in first";
    case Obstacle::pegsLeft: return "F is shut until the thread lies on every peg";
    case Obstacle::wall: break;
    }

    const Pieces& pieces = run.level().details().pieces;
    for (Square from = run.player(); run.maze().isOpen(from, way); from = next(from, way)) {
        const Piece ahead = pieceAt(pieces, next(from, way));
        if (const std::string_view why = whyShut(run, next(from, way)); !why.empty()) return why;
        if (pointOf(ahead) == opposite(way) || pointOf(pieceAt(pieces, from)) == opposite(way))
            return "You cannot go against an arrow";
        if (ahead != Piece::bridge) break;
    }
    return "A wall is in the way";
}

std::string_view whyOutOfReach(const Run& run, Square target) {
    const Level& level = *run.level().content;
    if (level.graph ? !level.isPath(target) : !level.maze.contains(target)) return {};
    if (!run.hasSeen(target)) return "You have not seen the way there";
    if (level.isRock(target)) return "That is solid rock";
    if (level.geometry().areNeighbours(run.player(), target)) return "A wall is in the way";
    return run.playable().style().movesOneAtATime ? "Choose a square in line with the ball"
                                                  : "The ball rolls only as far as it has no choice to make";
}

} // namespace clew
