#pragma once

#include "engine/puzzle/search.hpp"

namespace clew {

/// Puzzles, and round and hexagonal mazes, are left to the two searches over positions.
inline bool searchesPositions(const Level& level) {
    return level.isPuzzle() || level.graph;
}

inline bool canSolve(const SolverKind& kind, const Level& level) {
    return !searchesPositions(level) || solvesPuzzles(kind);
}

/// `kind` must be able to solve the level. A search of a puzzle gives up past `limit` positions.
std::unique_ptr<Searcher> makeSearcher(const SolverKind& kind, const Level& level, NeighbourOrder order,
                                       std::uint32_t limit = positionLimit);

} // namespace clew
