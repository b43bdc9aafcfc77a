#include "engine/grading/dialect_guess.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/grading/judge.hpp"

#include <map>

namespace clew {

DialectGuess findDialect(const StudentProgram& program) {
    // This maze uses all four characters in every dialect, and its size and both its ends change if columns
    // and rows are swapped. A corridor leads from S to F, so even a faulty solver should solve it.
    const Maze probe = readMaze("4 3\n1 0\n2 1\n|L.|\nL._.\nL__L\n").maze;

    struct Fit {
        double ofLetters = 0;
        double ofAll = 0;
        bool endedWell = false;

        auto operator<=>(const Fit&) const = default;
    };
    std::map<Dialect, Fit> fits;
    std::optional<ProgramRun> first;
    bool hasDrawn = false;
    for (const auto& [name, dialect] : dialects) {
        const ProgramRun run = program(probe, dialect);
        if (!first) first = run;
        hasDrawn = hasDrawn || hasPicture(run);
        fits[dialect] = {0, likeness(probe, run),
                         run.ending == ProgramRun::Ending::exited && run.status == 0};
        if (fits[dialect].ofAll == 1) return {dialect, true};
    }

    // A program that reads the header the wrong way round gets only the size right, and in the wrong dialect.
    // In this maze the header's order makes no difference, so it shows which letters the program knows.
    const Maze square = readMaze("3 3\n0 0\n1 1\nL.|\n|_.\nL__\n").maze;
    for (auto& [dialect, fit] : fits) {
        const ProgramRun run = program(square, dialect);
        fit.ofLetters = likeness(square, run);
        hasDrawn = hasDrawn || hasPicture(run);
    }
    return {std::ranges::max_element(fits, std::less<>(), [](const auto& one) { return one.second; })->first,
            false, hasDrawn ? std::nullopt : first};
}

} // namespace clew
