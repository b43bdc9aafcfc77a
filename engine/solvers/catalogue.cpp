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
std::unique_ptr<Solver> makeSolver(const Maze& maze, Ends ends) {
    return std::make_unique<SolverOf<Algorithm>>(maze, ends);
}

constexpr auto solvers = std::to_array<SolverKind>({
    {"stack", "Stack", "Dives down one way, and backs up at a dead end", makeSolver<StackSolver<>>},
    {"shortest", "Shortest", "Spreads evenly from S, so its path is a shortest one",
     makeSolver<ShortestSolver>},
    {"recursive", "Recursive", "Fills by calling itself, until the call stack is too deep",
     makeSolver<RecursiveSolver>},
    {"stack-fill", "Stack fill", "Fills all that it can reach, newest square first",
     makeSolver<FillSolver<Stack>>},
    {"queue-fill", "Queue fill", "Fills all that it can reach, oldest square first",
     makeSolver<FillSolver<Queue>>},
    {"greedy", "Greedy", "Takes the waiting square nearest to F", makeSolver<GreedySolver>},
    {"two-stacks", "Two stacks", "Dives from both ends until they meet", makeSolver<TwoStacksSolver>},
    {"a-star", "A*", "A shortest path, with fewer visits", makeSolver<AStarSolver>},
    {"dead-end-fill", "Dead-end fill", "Fills the dead ends, then walks what is left",
     makeSolver<DeadEndFillSolver>},
    {"wall-follower", "Wall follower", "Keeps its right hand on the wall", makeSolver<WallFollowerSolver>},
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
