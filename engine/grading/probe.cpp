#include "engine/grading/probe.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/grading/judge.hpp"

namespace clew {

DialectGuess findDialect(const Solution& solution) {
    // It has all four characters in every dialect, and its size and both its ends change if a column is taken
    // for a row. A corridor leads from S straight to F, so a fault in the solver is unlikely to get in the
    // way.
    const Maze probe = readMaze("4 3\n1 0\n2 1\n|L.|\nL._.\nL__L\n").maze;

    Dialect nearest = Dialect::walls;
    std::pair best{0.0, false};
    for (const auto& [name, dialect] : dialects) {
        const ProgramRun run = solution(probe, dialect);
        const std::pair score{likeness(probe, run),
                              run.ending == ProgramRun::Ending::exited && run.status == 0};
        if (score.first == 1) return {dialect, true};
        if (score <= best) continue;
        best = score;
        nearest = dialect;
    }
    return {nearest, false};
}

} // namespace clew
