#include "engine/puzzle/board.hpp"

#include <set>

namespace clew {

Board::Board(const Maze& maze, const Pieces& pieces)
    : size_(maze.size()), steps_{-size_.columns, 1, size_.columns, -1},
      floors_(static_cast<std::size_t>(size_.squares())), start_{cellOf(maze.start())},
      finish_(cellOf(maze.finish())), mostPositions_(size_.squares()) {
    for (const Square square : everySquare(size_)) {
        at(square) = {static_cast<std::uint16_t>(square.column),
                      static_cast<std::uint16_t>(square.row),
                      {},
                      maze.sides(square),
                      maze.sides(square)};
    }

    std::set<Piece> switches; // each doubles the positions
    for (const auto& [square, piece] : pieces) {
        put(square, piece);
        if (infoOf(piece).setsSwitch()) switches.insert(piece);
        if (infoOf(piece).behaviour != Behaviour::teleports) continue;
        for (const Square twin : squaresOf(pieces, piece)) {
            if (twin != square) at(square).twin = cellOf(twin);
        }
    }
    mostPositions_ = (mostPositions_ * (hasMinotaur_ ? size_.squares() : 1)) << switches.size();
}

void Board::put(Square square, Piece piece) {
    if (piece == Piece::minotaur) {
        hasMinotaur_ = true;
        start_.minotaur = cellOf(square);
        return;
    }

    Floor& floor = at(square);
    floor.piece = piece;
    if (const std::optional<Direction> point = pointOf(piece)) {
        const Direction against = opposite(*point);
        floor.withArrows = floor.withArrows.without(against);
        if (const Square ahead = clew::next(square, *point); size_.contains(ahead))
            at(ahead).withArrows = at(ahead).withArrows.without(against);
    }
    const PieceInfo& info = infoOf(piece);
    floor.behaviour = info.behaviour;
    floor.whichSwitch = info.whichSwitch;
    if (info.behaviour == Behaviour::shutWhileOn) floor.shutIfOn = Switches().with(info.whichSwitch);
    if (info.behaviour == Behaviour::shutUntilOn) floor.shutIfOff = Switches().with(info.whichSwitch);
}

} // namespace clew
