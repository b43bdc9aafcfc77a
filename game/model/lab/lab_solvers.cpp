#include "game/model/lab/lab_solvers.hpp"

#include "engine/puzzle/graph_board.hpp"

namespace clew {

std::unique_ptr<Searcher> makeSearcher(const SolverKind& kind, const Level& level, NeighbourOrder order,
                                       std::uint32_t limit) {
    if (level.graph) {
        const auto board = std::make_shared<const GraphBoard>(level);
        return makeGraphSolver(kind, board, board->start());
    }
    if (level.isPuzzle())
        return makePuzzleSolver(kind, {.board = std::make_shared<const Board>(level), .limit = limit});
    return kind.makeInOrder(level.maze, endsOf(level.maze), order);
}

} // namespace clew
