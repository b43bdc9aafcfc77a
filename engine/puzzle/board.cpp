#include "engine/puzzle/board.hpp"

#include <set>

namespace clew {

bool isShut(Piece piece, Position position) {
    if (const std::optional<std::size_t> door = numberAmong(doorPieces, piece))
        return !position.holdsKey(*door);
    return piece == (position.gatesFlipped ? Piece::openGate : Piece::shutGate);
}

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
        if (piece == Piece::lever || numberAmong(keyPieces, piece)) switches.insert(piece);
        if (!numberAmong(portalPieces, piece)) continue;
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
    if (piece == Piece::ice || piece == Piece::landmark) return;
    for (const bool flipped : {false, true}) {
        for (Position position{.gatesFlipped = flipped}; position.keys < 16; ++position.keys)
            floor.shutWhen |= (isShut(piece, position) ? 1U : 0U) << lockStateOf(position);
    }
}

} // namespace clew
