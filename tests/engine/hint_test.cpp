#include "engine/solvers/hint.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

namespace clew::test {
namespace {

int bendsOf(const Route& route) {
    int bends = 0;
    for (std::size_t i = 1; i < route.size(); ++i) bends += route[i] != route[i - 1] ? 1 : 0;
    return bends;
}

/// The fewest moves, and then the fewest bends, by Dijkstra's search over squares and headings.
std::pair<int, int> fewestMovesAndBends(const Maze& maze) {
    std::set<std::tuple<int, int, Square, Direction>> waiting;
    std::set<std::pair<Square, Direction>> settled;
    for (const Direction heading : directions) waiting.insert({0, 0, maze.start(), heading});
    while (true) {
        const auto [moves, bends, square, heading] = waiting.extract(waiting.begin()).value();
        if (square == maze.finish()) return {moves, bends};
        if (!settled.insert({square, heading}).second) continue;
        for (const Direction side : directions) {
            if (maze.isOpen(square, side))
                waiting.insert({moves + 1, bends + (side == heading ? 0 : 1), next(square, side), side});
        }
    }
}

TEST_CASE("The taut thread is a shortest way, with the fewest bends of any") {
    for (const auto& [name, maze] : sampleMazes()) {
        INFO(name);
        const std::optional<Route> taut = tautRoute(maze, maze.start());
        REQUIRE(taut.has_value() == fewestMoves(maze).has_value());
        if (!taut) continue;
        REQUIRE(isSimplePath(maze, *taut));
        REQUIRE(std::pair(static_cast<int>(taut->size()), bendsOf(*taut)) == fewestMovesAndBends(maze));
    }
}

TEST_CASE("Taking up all the slack of the stack solver's thread gives the taut one") {
    int slackSeen = 0;
    for (const auto& [name, maze] : sampleMazes()) {
        INFO(name);
        const std::optional<Route> loose = looseRoute(maze, maze.start());
        if (!loose) continue;
        REQUIRE(isSimplePath(maze, *loose));
        const Route taut = tautRoute(maze, maze.start()).value();
        const std::vector<Slack> slack = slackBetween(maze.start(), *loose, taut);
        slackSeen += static_cast<int>(slack.size());

        Route pulled;
        Square square = maze.start();
        for (std::size_t move = 0; move < loose->size();) {
            const auto stretch = std::ranges::find(slack, square, &Slack::from);
            for (const Direction side : stretch != slack.end() ? stretch->taut : Route{(*loose)[move]}) {
                pulled.push_back(side);
                square = next(square, side);
            }
            move += stretch != slack.end() ? stretch->loose.size() : 1;
        }
        REQUIRE(pulled == taut);
    }
    CHECK(slackSeen > 100);
}

TEST_CASE("A hint for one choice goes two moves past it, and out of an open room") {
    const auto shown = [](const Maze& maze) {
        const Route route = tautRoute(maze, maze.start()).value();
        return lettersOf(route).substr(0, movesThroughChoice(maze, maze.start(), route));
    };
    CHECK(shown(blockMaze({"S.......F", "XX.XXXXXX"})) == "RRRR");
    CHECK(shown(blockMaze({"S......XXX", "XX.....XXX", "XX.......F"})).size() == 9);
    CHECK(shown(blockMaze({"S.F"})) == "RR");
}

} // namespace
} // namespace clew::test
