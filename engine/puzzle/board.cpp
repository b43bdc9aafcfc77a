#include "engine/puzzle/board.hpp"

namespace clew {

Board::Board(const Maze& maze, const Pieces& pieces)
    : floors_(maze.size()), start_{maze.layout().placeOf(maze.start())},
      finish_(maze.layout().placeOf(maze.finish())) {
    for (const Square square : everySquare(maze.size())) {
        floors_[square] = {.column = static_cast<std::uint16_t>(square.column),
                           .row = static_cast<std::uint16_t>(square.row),
                           .open = maze.sides(square),
                           .withArrows = maze.sides(square)};
    }

    Switches settable;
    for (const auto& [square, piece] : pieces) {
        const PieceInfo& info = infoOf(piece);
        put(square, info, pieces);
        if (info.setsSwitch()) settable = settable.with(info.whichSwitch);
    }
    stateLayout_ = {maze.layout().places(), hasMinotaur(), settable};
    const std::int64_t squares = maze.size().squares();
    mostPositions_ = (hasMinotaur() ? squares * squares : squares) << std::popcount(settable.bits());
}

void Board::put(Square square, const PieceInfo& info, const Pieces& pieces) {
    if (info.behaviour == Behaviour::chases) {
        start_.minotaur = floors_.layout().placeOf(square);
        return;
    }
    Floor& floor = floors_[square];
    floor.piece = info.piece;
    floor.behaviour = info.behaviour;
    floor.whichSwitch = info.whichSwitch;
    switch (info.behaviour) {
    case Behaviour::shutWhileOn: floor.shutIfOn = Switches().with(info.whichSwitch); break;
    case Behaviour::shutUntilOn: floor.shutIfOff = Switches().with(info.whichSwitch); break;
    case Behaviour::oneWay: {
        const Direction point = pointOf(info.piece).value();
        for (Floor* barred : {&floor, &floors_[clew::next(square, point)]})
            barred->withArrows = barred->withArrows.without(opposite(point));
        break;
    }
    case Behaviour::teleports:
        for (const Square twin : squaresOf(pieces, info.piece)) {
            if (twin != square) floor.twin = floors_.layout().placeOf(twin);
        }
        break;
    default: break;
    }
}

} // namespace clew
