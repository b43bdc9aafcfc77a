#include "engine/solvers/hint.hpp"

#include "engine/solvers/stack.hpp"

namespace clew {
namespace {

struct NearestToFinish {
    Direction operator()(Sides ways, const Layout& layout, Place from, Place finish) const {
        Direction best = ways.first();
        if (ways.count() == 1) return best;
        const auto distance = [here = layout.squareOf(from), goal = layout.squareOf(finish)](Direction side) {
            return squaredDistance(next(here, side), goal);
        };
        for (const Direction side : directions) {
            if (ways.has(side) && distance(side) < distance(best)) best = side;
        }
        return best;
    }
};

} // namespace

std::unique_ptr<Solver> makeHintSolver(const Maze& maze, Ends ends) {
    return std::make_unique<SolverOf<StackSolver<NearestToFinish>>>(maze, ends);
}

std::optional<Hint> Hint::from(Square player, const Maze& maze, const Progress& progress) {
    const std::unique_ptr<Solver> solver = makeHintSolver(maze, {player, maze.finish()});
    finish(*solver, maze, progress);
    if (solver->outcome() != Outcome::found) return std::nullopt;
    return Hint(solver->route());
}

bool Hint::follow(Direction move) {
    if (moves().empty() || moves().front() != move) return false;
    ++followed_;
    return true;
}

} // namespace clew
