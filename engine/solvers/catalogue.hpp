#pragma once

#include "engine/solvers/solver.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace clew {

struct SolverKind {
    std::string_view name;  ///< As typed after --solver.
    std::string_view title; ///< As shown in the game.
    std::string_view summary;
    std::unique_ptr<Solver> (*makeInOrder)(const Maze& maze, Ends ends, NeighbourOrder order);
    bool followsOrder; ///< False if a score or a wall decides which neighbour is next.

    std::unique_ptr<Solver> make(const Maze& maze, Ends ends) const { return makeInOrder(maze, ends, {}); }
};

std::span<const SolverKind> solverKinds();

/// Null if there is no solver of that name.
const SolverKind* findSolver(std::string_view name);

/// A shortest route from the start to the finish, whose length is par. None if there is no path.
std::optional<Route> shortestRoute(const Maze& maze, const Progress& progress = ignoreProgress);

} // namespace clew
