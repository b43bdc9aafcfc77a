#include "engine/formats/drawn.hpp"
#include "engine/formats/printed.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/step_report.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/ends.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/graph_commands.hpp"
#include "game/cli/input_output.hpp"
#include "game/cli/step_table.hpp"
#include "game/cli/steps.hpp"
#include "game/cli/terminal.hpp"

#include <fmt/format.h>

namespace clew::cli {
namespace {

struct Answer {
    Outcome outcome = Outcome::found;
    Route route;
    Moves moves; ///< In place of the route, for a puzzle.
    std::int64_t visited = 0;
    std::string conclusion;
    bool parIsUnknown = false;
};

Answer solve(const ShowCommand& command, const Maze& maze) {
    const SolverKind& kind = command.solver != nullptr ? *command.solver : solverKinds().front();
    if (command.order.isChosen() && !kind.followsOrder)
        throw FormatError(fmt::format(
            "{} does not take its neighbours in a fixed order, expected another solver or no --order",
            kind.name));
    const std::unique_ptr<Solver> solver = kind.makeInOrder(maze, endsOf(maze), command.order);
    if (command.trace) printStepTable(*solver, maze.layout());
    finish(*solver, maze);
    const bool found = solver->outcome() == Outcome::found;
    return {solver->outcome(),
            found ? solver->route() : Route{},
            {},
            solver->visited(),
            captionOf(solver->conclusion(), maze.layout())};
}

SearchResult searchWith(const SolverKind& kind, const Level& puzzle, bool trace, const Progress& progress) {
    if (!solvesPuzzles(kind))
        throw FormatError(fmt::format(
            "{} knows only walls and this level has {}, expected --solver stack or --solver shortest",
            kind.name, whatMakesPuzzle(puzzle.details)));
    const std::unique_ptr<PuzzleSolver> solver =
        makePuzzleSolver(kind, {std::make_shared<const Board>(puzzle)});
    if (trace) printStepTable(*solver, puzzle.maze.layout());
    return runToEnd(*solver, progress);
}

Answer solve(const ShowCommand& command, const Level& puzzle) {
    SearchResult answer = [&] {
        ProgressLine line;
        const auto progress = [&](double share) { line.show("Searching", share); };
        return command.solver != nullptr ? searchWith(*command.solver, puzzle, command.trace, progress)
                                         : bestWin(puzzle, progress);
    }();
    // The trace must be of the solver that found the answer, so that solver is run again.
    if (command.trace && command.solver == nullptr)
        searchWith(*findSolver(answer.parIsUnknown ? "stack" : "shortest"), puzzle, true, ignoreProgress);
    return {answer.outcome,     {}, std::move(answer.moves), answer.visited, gaveUpOnPuzzle(puzzle.details),
            answer.parIsUnknown};
}

Reading readWithEnds(const ShowCommand& command) {
    ReadOptions options = command.reading;
    if (command.from && command.to) options.importChoices.ends = {*command.from, *command.to};
    Reading reading = readInput(command.file, options);
    if (reading.graph) return reading;
    Maze& maze = reading.maze;
    if (command.from) maze.setStart(checkedEnd(maze, reading.details.pieces, "--from", *command.from));
    if (command.from) finishAtNearest(reading.goals, maze);
    if (command.to) maze.setFinish(checkedEnd(maze, reading.details.pieces, "--to", *command.to));
    if (isPuzzle(reading.details) && maze.start() == maze.finish())
        throw FormatError(fmt::format("this level has {} and S would be on F, expected a square for each end",
                                      whatMakesPuzzle(reading.details)));
    return reading;
}

void printLetters(std::span<const Direction> route) {
    std::array<char, 4096> letters{};
    while (!route.empty()) {
        const auto part = route.first(std::min(route.size(), letters.size()));
        std::ranges::transform(part, letters.begin(), letterOf);
        print({letters.data(), part.size()});
        route = route.subspan(part.size());
    }
}

/// Numbers and four letters need no escaping, and a route can be too long to hold again as a JSON value.
void printJson(const Maze& maze, const Answer& answer) {
    const bool solved = answer.outcome == Outcome::found;
    print(fmt::format(R"({{"columns":{},"rows":{},"start":[{},{}],"finish":[{},{}],)", maze.size().columns,
                      maze.size().rows, maze.start().column, maze.start().row, maze.finish().column,
                      maze.finish().row));
    print(fmt::format(R"("solved":{},"moves":{},"visited":{},"route":)", solved,
                      solved ? std::to_string(answer.route.size() + answer.moves.size()) : "null",
                      answer.visited));
    print(solved ? "\"" : "null");
    printLetters(answer.route);
    print(lettersOf(answer.moves));
    print(solved ? "\"}\n" : "}\n");
}

void printPicture(const Level& level, const Answer& answer, BlockLetters letters) {

    if (!level.isPuzzle()) {
        printMaze(level.maze, answer.route, printDrawing, letters);
        return;
    }
    printDrawing(printedPuzzle(level));
    if (!answer.moves.empty()) print(lettersOf(answer.moves) + '\n'); // as a line, since it may cross itself
}

} // namespace

Exit run(const ShowCommand& command) {
    const std::string name = nameOfInput(command.file);
    if (command.file == "-" && command.steps == "-")
        throw Failure("maze", "the maze and the log cannot both be standard input");
    Reading reading = withFileNameInErrors(name, [&] { return readWithEnds(command); });
    const BlockLetters letters = reading.letters;
    const Level level = std::move(reading).level();
    if (level.graph) {
        if (withFileNameInErrors(name, [&] { return showGraph(command, level); })) return Exit::done;
        printMessage(name, "no path from S to F");
        return Exit::noPath;
    }
    if (level.isPuzzle() && (command.steps || command.order.isChosen()))
        throw Failure(name,
                      fmt::format("this level has {}, and {} needs a maze with only walls",
                                  whatMakesPuzzle(level.details), command.steps ? "--steps" : "--order"));
    if (command.steps) return followSteps(level.maze, *command.steps, command.json);
    const Answer answer = withFileNameInErrors(name, [&] {
        if (!command.solve) return Answer{};
        return level.isPuzzle() ? solve(command, level) : solve(command, level.maze);
    });

    if (command.json) {
        printJson(level.maze, answer);
    } else if (!command.trace) {
        printPicture(level, answer, letters);
    }

    if (answer.outcome == Outcome::found) {
        if (answer.parIsUnknown) printMessage(name, gaveUpOnPar(level.details));
        return Exit::done;
    }
    const bool gaveUp = answer.outcome == Outcome::gaveUp;
    printMessage(name, gaveUp ? answer.conclusion : "no path from S to F");
    return gaveUp ? Exit::gaveUp : Exit::noPath;
}

} // namespace clew::cli
