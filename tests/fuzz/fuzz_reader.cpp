// A libFuzzer target for the reader that CLEW_READER names. tests/fuzz/run builds one for each.
#include "engine/analysis/analysis.hpp"
#include "engine/formats/blocks.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/formats/drawn.hpp"
#include "engine/formats/graph_text.hpp"
#include "engine/formats/printed.hpp"
#include "engine/formats/seven.hpp"
#include "engine/formats/walls.hpp"
#include "engine/grading/judge.hpp"
#include "engine/maze/restyle.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/solvers/catalogue.hpp"
#include "tests/fuzz/promises.hpp"

namespace clew {
namespace {

void checkGraph(const Level& level) {
    require(level.isPath(level.maze.start()) && level.isPath(level.maze.finish()), "the ends are cells");
    require(readMaze(writeLevel(level)).level() == level, "a saved level reads back");
    require(readMaze(writeGraph(level, analyse(level).shortestCells)).graph == level.graph,
            "a solved maze reads back");
}

void checkAccepted(const Reading& reading) {
    const Maze& maze = reading.maze;
    checkSound(maze);
    const std::optional<Route> route = shortestRoute(maze);

    const Reading saved = readMaze(writeMaze(maze));
    require(saved.maze == maze && saved.plain, "a saved maze reads back");

    const Level level{maze, reading.details};
    require(readMaze(writeLevel(level)).level() == level, "a saved level reads back");

    Level lawful = level;
    makeLawful(lawful);
    require(lawful == level, "a level that is accepted is lawful");
    if (level.isPuzzle()) solvePuzzle({.board = std::make_shared<Board>(level), .limit = 5000});

    const Maze other = restyled(maze, maze.style() == Style::walls ? Style::blocks : Style::walls);
    require(shortestRoute(other).has_value() == route.has_value(), "the other style has the same answer");

    if (maze.style() == Style::walls)
        require(judge(maze, {printed(maze, route.value_or(Route{}))}).passed(), "our own answer passes");

    if (maze.start() == maze.finish()) return;
    require(readMaze(printed(maze, {}, reading.letters)).maze == maze, "a printed maze reads back");
    if (route && (maze.style() == Style::walls || printed(maze).find('X') != std::string::npos))
        require(readMaze(printed(maze, *route, reading.letters)).maze == maze, "a solved maze reads back");
}

template <class Reader>
void tryReader(Reader read, std::string_view text) {
    ReadOptions options{.squareLimit = 2'000};
    if (text.size() % 3 != 0)
        options.importChoices.header =
            text.size() % 3 == 1 ? HeaderOrder::columnsRows : HeaderOrder::rowsColumns;
    std::optional<Reading> reading;
    try {
        reading = read(text, options);
    } catch (const FormatError&) {
        return;
    }
    if (reading->graph) {
        checkGraph(std::move(*reading).level());
        return;
    }
    checkAccepted(*reading);
    if (reading->maze.style() == Style::walls) judge(reading->maze, {std::string(text)});
}

} // namespace
} // namespace clew

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    clew::tryReader(clew::CLEW_READER, text);
    clew::tryReader(clew::readMaze, text);
    clew::judge(clew::Maze::open({3, 2}), {std::string(text)}); // as a student's output
    return 0;
}
