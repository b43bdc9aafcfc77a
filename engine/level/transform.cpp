#include "engine/level/transform.hpp"

namespace clew {

Square Transform::operator()(Square square) const {
    if (reorientation == Reorientation::flipAcross) square.column = frame.last().column - square.column;
    if (reorientation == Reorientation::flipDown) square.row = frame.last().row - square.row;
    if (reorientation == Reorientation::clockwise) square = {frame.last().row - square.row, square.column};
    return square + shift;
}

Direction Transform::operator()(Direction direction) const {
    if (reorientation == Reorientation::clockwise) return turnedRight(direction);
    return reorientation == (isHorizontal(direction) ? Reorientation::flipAcross : Reorientation::flipDown)
               ? opposite(direction)
               : direction;
}

Piece Transform::operator()(Piece piece) const {
    const std::optional<Direction> point = pointOf(piece);
    return point ? arrowPointing((*this)(*point)) : piece;
}

PlacedThings occupantsOf(const Level& level) {
    return {level.maze.start(), level.maze.finish(), level.details.pieces};
}

PlacedThings transformed(const PlacedThings& occupants, const Transform& transform) {
    PlacedThings result;
    if (occupants.start) result.start = transform(*occupants.start);
    if (occupants.finish) result.finish = transform(*occupants.finish);
    for (const auto& [square, piece] : occupants.pieces) result.pieces[transform(square)] = transform(piece);
    return result;
}

void place(const PlacedThings& occupants, Level& level) {
    Maze& maze = level.maze;
    if (occupants.start) maze.setStart(maze.size().clamp(*occupants.start));
    if (occupants.finish) maze.setFinish(maze.size().clamp(*occupants.finish));

    Pieces& pieces = level.details.pieces;
    Pieces arriving = occupants.pieces;
    std::erase_if(arriving, [&](const auto& placed) { return !maze.contains(placed.first); });
    if (!squaresOf(arriving, Piece::minotaur).empty()) removeKind(pieces, PieceKind::minotaur);

    std::vector<std::vector<Square>> displaced;
    for (const Piece portal : portalPieces) {
        const std::vector<Square> ends = squaresOf(arriving, portal);
        if (ends.empty() || ends.size() + squaresOf(pieces, portal).size() <= 2) continue;
        displaced.push_back(ends);
        removePiece(arriving, ends.front());
    }
    for (const auto& [square, piece] : arriving) pieces[square] = piece;
    for (const std::vector<Square>& ends : displaced) {
        const std::optional<Piece> portal = unusedPortal(pieces);
        if (portal && ends.size() == 2) pieces[ends[0]] = pieces[ends[1]] = *portal;
    }
}

} // namespace clew
