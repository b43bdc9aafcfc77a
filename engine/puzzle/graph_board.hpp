#pragma once

#include "engine/level/level.hpp"
#include "engine/puzzle/event.hpp"
#include "engine/puzzle/move.hpp"
#include "engine/puzzle/state_layout.hpp"

namespace clew {

/// A round or hexagonal level, as play and the searches over positions see it. A position is only where the
/// ball is.
class GraphBoard {
public:
    static constexpr std::array<Move, mostCellSides> moves{Move::throughSide(0), Move::throughSide(1),
                                                           Move::throughSide(2), Move::throughSide(3),
                                                           Move::throughSide(4), Move::throughSide(5)};

    explicit GraphBoard(const Level& level)
        : maze_(level.graph.value()), start_(level.maze.start()), finish_(level.maze.finish()),
          stateLayout_(layout().places(), false, {}) {}

    const GraphMaze& maze() const { return maze_; }
    const StateLayout& stateLayout() const { return stateLayout_; }
    Position start() const { return positionOn(start_); }
    Position positionOn(Square cell) const { return {layout().placeOf(cell)}; }
    Square squareOf(Place place) const { return layout().squareOf(place); }

    friend TurnResult advance(const GraphBoard& board, const Position& from, Move move) {
        const std::optional<Square> to =
            board.maze_.through(board.squareOf(from.player), move.cellSide().value_or(mostCellSides));
        if (!to) return {TurnEnding::noMove, from};
        return {to == board.finish_ ? TurnEnding::won : TurnEnding::goesOn, board.positionOn(*to)};
    }

private:
    const Layout& layout() const { return maze_.tiling().layout(); }

    GraphMaze maze_;
    Square start_;
    Square finish_;
    StateLayout stateLayout_;
};

/// The cells that some moves pass, from `first` on. Each move must be through an open side.
inline std::vector<Square> cellsAlong(const GraphMaze& maze, Square first, std::span<const Move> moves) {
    std::vector<Square> cells{first};
    for (const Move move : moves)
        cells.push_back(maze.through(cells.back(), move.cellSide().value()).value());
    return cells;
}

} // namespace clew
