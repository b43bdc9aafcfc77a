#include "engine/solvers/catalogue.hpp"

#include "engine/solvers/a_star.hpp"
#include "engine/solvers/dead_end_fill.hpp"
#include "engine/solvers/fill.hpp"
#include "engine/solvers/greedy.hpp"
#include "engine/solvers/recursive.hpp"
#include "engine/solvers/shortest.hpp"
#include "engine/solvers/stack.hpp"
#include "engine/solvers/two_stacks.hpp"
#include "engine/solvers/wall_follower.hpp"

#include <algorithm>
#include <array>

namespace clew {
namespace {

template <class Algorithm>
constexpr SolverKind kindOfSolver(std::string_view name, std::string_view title, std::string_view summary) {
    constexpr bool followsOrder = std::is_constructible_v<Algorithm, Maze, Ends, NeighbourOrder>;
    const auto make = [](const Maze& maze, Ends ends,
                         [[maybe_unused]] NeighbourOrder order) -> std::unique_ptr<Solver> {
        if constexpr (followsOrder) {
            return std::make_unique<SolverOf<Algorithm>>(maze, ends, order);
        } else {
            return std::make_unique<SolverOf<Algorithm>>(maze, ends);
        }
    };
    return {name, title, summary, make, followsOrder};
}

constexpr auto solvers = std::to_array<SolverKind>({
    kindOfSolver<StackSolver<>>("stack", "Stack", "Dives down one way, and backs up at a dead end"),
    kindOfSolver<ShortestSolver>("shortest", "Shortest",
                                 "Spreads evenly from S, so its path is a shortest one"),
    kindOfSolver<RecursiveSolver>("recursive", "Recursive",
                                  "Fills by calling itself, until the call stack is too deep"),
    kindOfSolver<FillSolver<Stack>>("stack-fill", "Stack fill",
                                    "Fills all that it can reach, newest square first"),
    kindOfSolver<FillSolver<Queue>>("queue-fill", "Queue fill",
                                    "Fills all that it can reach, oldest square first"),
    kindOfSolver<GreedySolver>("greedy", "Greedy", "Takes the waiting square nearest to F"),
    kindOfSolver<TwoStacksSolver>("two-stacks", "Two stacks", "Dives from both ends until they meet"),
    kindOfSolver<AStarSolver>("a-star", "A*", "A shortest path, with fewer visits"),
    kindOfSolver<DeadEndFillSolver>("dead-end-fill", "Dead-end fill",
                                    "Fills the dead ends, then walks what is left"),
    kindOfSolver<WallFollowerSolver>("wall-follower", "Wall follower", "Keeps its right hand on the wall"),
});

} // namespace

std::span<const SolverKind> solverKinds() {
    return solvers;
}

const SolverKind* findSolver(std::string_view name) {
    const auto found = std::ranges::find(solverKinds(), name, &SolverKind::name);
    return found == solverKinds().end() ? nullptr : &*found;
}

std::optional<Route> shortestRoute(const Maze& maze, const Progress& progress) {
    SolverOf<ShortestSolver> solver(maze, endsOf(maze));
    finish(solver, maze, progress);
    if (solver.outcome() != Outcome::found) return std::nullopt;
    return solver.route();
}

} // namespace clew
