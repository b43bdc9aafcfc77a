#include "engine/formats/drawn.hpp"
#include "engine/formats/printed.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/failure.hpp"
#include "game/cli/operands.hpp"
#include "game/cli/terminal.hpp"

#include <fmt/format.h>

namespace clew::cli {
namespace {

struct Answer {
    Outcome outcome = Outcome::found;
    Route route;
    std::int64_t visited = 0;
    std::string_view conclusion;
};

Answer solve(const SolverKind& kind, const Maze& maze) {
    const std::unique_ptr<Solver> solver = kind.make(maze, endsOf(maze));
    finish(*solver, maze);
    const bool found = solver->outcome() == Outcome::found;
    return {solver->outcome(), found ? solver->route() : Route{}, solver->visited(), solver->conclusion()};
}

Square checkedEnd(const Maze& maze, std::string_view option, Square end) {
    const Square last = maze.size().last();
    if (!maze.contains(end)) {
        throw FormatError(fmt::format("{} {},{} is outside the maze, expected 0,0 to {},{}", option,
                                      end.column, end.row, last.column, last.row));
    }
    if (maze.isSolid(end))
        throw FormatError(
            fmt::format("{} {},{} is a wall, expected a path square", option, end.column, end.row));
    return end;
}

Reading readWithEnds(const ShowCommand& command) {
    Reading reading = readInput(command.file, command.reading);
    Maze& maze = reading.maze;
    if (command.from) maze.setStart(checkedEnd(maze, "--from", *command.from));
    if (command.from) finishAtNearest(reading.goals, maze);
    if (command.to) maze.setFinish(checkedEnd(maze, "--to", *command.to));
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
                      solved ? std::to_string(answer.route.size()) : "null", answer.visited));
    print(solved ? "\"" : "null");
    printLetters(answer.route);
    print(solved ? "\"}\n" : "}\n");
}

void printInColour(std::string_view text) {
    std::string coloured;
    for (const char letter : text) {
        switch (letter) {
        case '*': coloured += "\x1B[1;33m*\x1B[0m"; break;
        case 'S': coloured += "\x1B[1;32mS\x1B[0m"; break;
        case 'F': coloured += "\x1B[1;31mF\x1B[0m"; break;
        default: coloured += letter;
        }
    }
    print(coloured);
}

} // namespace

Exit run(const ShowCommand& command) {
    const std::string name = nameOfInput(command.file);
    const Reading reading = blaming(name, [&] { return readWithEnds(command); });
    const Answer answer = blaming(
        name, [&] { return command.solver != nullptr ? solve(*command.solver, reading.maze) : Answer{}; });

    if (command.json) {
        printJson(reading.maze, answer);
    } else {
        printMaze(reading.maze, answer.route, wantsColour() ? printInColour : print, reading.letters);
    }

    if (answer.outcome == Outcome::found) return Exit::done;
    const bool gaveUp = answer.outcome == Outcome::gaveUp;
    tell(name, gaveUp ? answer.conclusion : "no path from S to F");
    return gaveUp ? Exit::gaveUp : Exit::noPath;
}

} // namespace clew::cli
