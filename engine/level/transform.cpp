#include "engine/level/transform.hpp"

namespace clew {

Square Transform::operator()(Square square) const {
    if (turn == Turn::flipAcross) square.column = frame.last().column - square.column;
    if (turn == Turn::flipDown) square.row = frame.last().row - square.row;
    if (turn == Turn::clockwise) square = {frame.last().row - square.row, square.column};
    return square + shift;
}

Direction Transform::operator()(Direction direction) const {
    if (turn == Turn::clockwise) return turnedRight(direction);
    return turn == (isHorizontal(direction) ? Turn::flipAcross : Turn::flipDown) ? opposite(direction)
                                                                                 : direction;
}

Occupants occupantsOf(const Level& level) {
    return {level.maze.start(), level.maze.finish(), level.details.pieces};
}

Occupants transformed(const Occupants& occupants, const Transform& transform) {
    Occupants result;
    if (occupants.start) result.start = transform(*occupants.start);
    if (occupants.finish) result.finish = transform(*occupants.finish);
    for (const auto& [square, piece] : occupants.pieces) result.pieces[transform(square)] = piece;
    return result;
}

void place(const Occupants& occupants, Level& level) {
    Maze& maze = level.maze;
    if (occupants.start) maze.setStart(maze.size().clamp(*occupants.start));
    if (occupants.finish) maze.setFinish(maze.size().clamp(*occupants.finish));
    for (const auto& [square, piece] : occupants.pieces) {
        if (maze.contains(square)) level.details.pieces[square] = piece;
    }
}

} // namespace clew
