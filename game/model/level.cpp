#include "game/model/level.hpp"

#include "engine/generators/random.hpp"
#include "engine/solvers/hint.hpp"
#include "game/model/play/rival.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

/// The moves of a player who cannot see ahead at all, heads for F, and backs out of each dead end.
int blindWalk(const Maze& maze, int par, const Progress& progress) {
    const std::unique_ptr<Solver> walker = makeHintSolver(maze, endsOf(maze));
    finish(*walker, maze, progress);
    const auto route = walker->outcome() == Outcome::found ? static_cast<int>(walker->route().size()) : par;
    return 2 * static_cast<int>(walker->visited() - 1) - route;
}

double fairRaceSeconds(int moves) {
    constexpr double movesASecond = 3;
    constexpr double secondsToLook = 6;
    return moves / movesASecond + secondsToLook;
}

} // namespace

LoadedLevel prepared(LoadedLevel level, const Progress& progress) {
    const Maze& maze = *level.maze;
    PlayRules& rules = level.rules;
    level.shortest = shortestRoute(maze, progress);
    const int par = level.shortest ? static_cast<int>(level.shortest->size()) : 0;

    std::erase_if(rules.landmarks, [&](Square square) { return !maze.isPath(square); });
    if (rules.target) {
        level.target = std::max(par, *rules.target);
    } else if (rules.fog) {
        level.target = std::max(par + par / 2, blindWalk(maze, par, progress));
    } else {
        level.target = rules.rival ? par + par / 4 : par;
    }
    if (rules.rival) {
        const auto steps = static_cast<double>(Rival::stepsToStop(maze, *rules.rival->solver));
        if (rules.rival->pace <= 0)
            rules.rival->pace = steps / fairRaceSeconds(rules.fog ? level.target : par);
        level.rivalSeconds = steps / rules.rival->pace;
    }
    level.fingerprint = fingerprintOf(maze, rules);
    return level;
}

std::string fingerprintOf(const Maze& maze, const PlayRules& rules) {
    std::string content =
        fmt::format("{}x{} {},{} {},{} {} {}\n", maze.size().columns, maze.size().rows, maze.start().column,
                    maze.start().row, maze.finish().column, maze.finish().row, rules.fog ? "fog" : "clear",
                    rules.rival ? rules.rival->solver->name : "alone");
    for (const Square square : everySquare(maze.size()))
        content += "0123456789abcdef"[maze.sides(square).bits()];
    return fmt::format("{:016x}", hashOf(content));
}

} // namespace clew
