#pragma once

#include "engine/puzzle/found_positions.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/solvers/catalogue.hpp"

#include <memory>

// With pieces, standing on a square is not the whole story, so these search positions where the others search
// squares.

namespace clew {

class PuzzleSolver : public Searcher {
public:
    /// The position that its last step worked on.
    virtual Position currentPosition() const = 0;
    /// Only once the outcome is `found`.
    virtual Moves moves() const = 0;
    /// From 0 to 1: how near it is to giving up.
    virtual double shareOfLimit() const = 0;
};

/// The most positions that any search of a level may find.
constexpr std::uint32_t limitOf(int threadLinks) {
    return threadLinks > 0 ? threadPositionLimit : positionLimit;
}

struct SearchRequest {
    std::shared_ptr<const Board> board;
    Position from = board->start();
    std::uint32_t limit =
        positionLimit; ///< It gives up when it has found more positions than this, or than limitOf() allows.
};

/// Only `stack` and `shortest` can. The others steer by the walls, or by the distance to F.
bool solvesPuzzles(const SolverKind& kind);
std::unique_ptr<PuzzleSolver> makePuzzleSolver(const SolverKind& kind, const SearchRequest& task);

class GraphBoard;
/// The same two searches, on a round or hexagonal maze. `from` must not be F.
std::unique_ptr<PuzzleSolver>
makeGraphSolver(const SolverKind& kind, const std::shared_ptr<const GraphBoard>& board, const Position& from);

struct SearchResult {
    Outcome outcome = Outcome::noPath;
    Moves moves;
    std::int64_t visited = 0;
    bool parIsUnknown = false; ///< The search for a shortest win gave up, so any moves are `stack`'s.

    /// None if it cannot be won, or is not known.
    std::optional<std::size_t> length() const {
        return outcome == Outcome::found ? std::optional(moves.size()) : std::nullopt;
    }
    /// None as well if the win may not be a shortest one.
    std::optional<std::size_t> par() const { return parIsUnknown ? std::nullopt : length(); }
};

SearchResult runToEnd(PuzzleSolver& solver, const Progress& progress = ignoreProgress);
/// A shortest win.
SearchResult solvePuzzle(const SearchRequest& task, const Progress& progress = ignoreProgress);

/// The same for any level from its start. A plain square maze goes to the solver that knows only walls, which
/// is far quicker.
SearchResult shortestWin(const Level& level, const Progress& progress = ignoreProgress);

/// A shortest win or, if that search gives up, the one that `stack` finds. It gives up only if both do.
SearchResult bestWin(const SearchRequest& task, const Progress& progress = ignoreProgress);
/// The same for any level from its start.
SearchResult bestWin(const Level& level, const Progress& progress = ignoreProgress,
                     std::uint32_t limit = positionLimit);

} // namespace clew
