#include "engine/puzzle/board.hpp"

namespace clew {

Board::Board(const Maze& maze, const Details& details)
    : floors_(maze.size()), start_{maze.layout().placeOf(maze.start())},
      finish_(maze.layout().placeOf(maze.finish())), threadLinks_(details.threadLinks) {
    for (const Square square : everySquare(maze.size())) {
        floors_[square] = {.column = static_cast<std::uint16_t>(square.column),
                           .row = static_cast<std::uint16_t>(square.row),
                           .open = maze.sides(square),
                           .withArrows = maze.sides(square)};
    }

    Switches settable;
    for (const auto& [square, piece] : details.pieces) {
        const PieceInfo& info = infoOf(piece);
        put(square, info, details.pieces);
        if (info.setsSwitch()) settable = settable.with(info.whichSwitch);
    }
    stateLayout_ = {maze.layout().places(), hasMinotaur(), settable};
    const std::int64_t squares = maze.size().squares();
    mostPositions_ = (hasMinotaur() ? squares * squares : squares) << std::popcount(settable.bits());
    // Each link can go three ways. Past the limit of any search, the exact number does not matter.
    for (int link = 0; link < threadLinks_ && mostPositions_ < std::int64_t{1} << 40; ++link)
        mostPositions_ *= 3;
}

Board Board::withPitAt(Square square) const {
    Board board = *this;
    const auto dig = [](Floor& floor) {
        floor.behaviour = Behaviour::floor;
        floor.withArrows = {};
    };
    if (floors_[square].behaviour == Behaviour::teleports) dig(board.floors_[floors_[square].twin]);
    dig(board.floors_[square]);
    return board;
}

Board Board::withoutFence() const {
    Board board = *this;
    board.threadStopsMinotaur_ = false;
    return board;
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
    case Behaviour::slippery: hasIce_ = true; break;
    case Behaviour::needsThread: ++pegs_; break;
    case Behaviour::carriesOver: hasBridges_ = true; break;
    default: break;
    }
}

int Board::pegsLeft(const Position& now) const {
    int left = pegs_;
    const auto takesLast = [&](Place place) {
        return (left -= int{floors_[place].behaviour == Behaviour::needsThread}) == 0;
    };
    if (left > 0 && !takesLast(now.player)) anyOfThread(now, takesLast);
    return left;
}

std::vector<Square> Board::squaresOfThread(const Position& now) const {
    if (threadLinks_ == 0) return {};
    std::vector<Square> squares{squareOf(now.player)};
    anyOfThread(now, [&](Place place) {
        while (squares.back() != squareOf(place))
            squares.push_back(clew::next(squares.back(), towards(squares.back(), squareOf(place))));
        return false;
    });
    std::ranges::reverse(squares);
    return squares;
}

} // namespace clew
