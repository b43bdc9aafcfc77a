// Saving, printing and restyling keep a maze.

#include "engine/formats/printed.hpp"
#include "engine/maze/restyle.hpp"
#include "engine/solvers/catalogue.hpp"
#include "tests/cli/reading.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

namespace clew::test {
namespace {

TEST_CASE("A saved maze reads back as the same plain maze") {
    for (const auto& [name, maze] : sampleMazes()) {
        const bool losesAnEnd = maze.style() == Style::blocks && maze.start() == maze.finish();
        if (losesAnEnd) continue;
        INFO(name);
        const Reading reading = readMaze(writeMaze(maze));
        REQUIRE(reading.maze == maze);
        REQUIRE(reading.plain);
    }
}

TEST_CASE("A printed maze whose ends are apart reads back, solved or not") {
    const BlockLetters letters = GENERATE(BlockLetters{}, BlockLetters{'#', ' '}, BlockLetters{'@', '-'});
    for (const auto& [name, maze] : sampleMazes()) {
        if (maze.start() == maze.finish()) continue;
        INFO(name);
        REQUIRE(readMaze(printed(maze, {}, letters)).maze == maze);

        const bool hasWalls = maze.style() == Style::walls || has(printed(maze), "X"); // or '*' is refused
        if (hasWalls)
            REQUIRE(readMaze(printed(maze, shortestRoute(maze).value_or(Route{}), letters)).maze == maze);
    }
}

TEST_CASE("Walls become blocks with every distance doubled, and turn back") {
    for (const auto& [name, maze] : sampleMazes()) {
        if (maze.style() != Style::walls) continue;
        INFO(name);
        const Maze blocks = restyled(maze, Style::blocks);
        REQUIRE(keepsTheRules(blocks));
        REQUIRE(blocks.size() == restyledSize(maze, Style::blocks));
        REQUIRE(fewestMoves(blocks).value_or(-2) == 2 * fewestMoves(maze).value_or(-1));
        REQUIRE(restyled(blocks, Style::walls) == maze);
    }
}

TEST_CASE("Blocks become walls with the same way through") {
    for (const auto& [name, maze] : sampleMazes()) {
        if (maze.style() != Style::blocks) continue;
        INFO(name);
        const Maze walls = readMaze(writeMaze(restyled(maze, Style::walls))).maze;
        const int shrink = walls.size() == maze.size() ? 1 : 2;
        REQUIRE(walls.style() == Style::walls);
        REQUIRE(keepsTheRules(walls));
        REQUIRE(fewestMoves(maze).has_value() == fewestMoves(walls).has_value());
        REQUIRE(fewestMoves(maze).value_or(0) == shrink * fewestMoves(walls).value_or(0));
    }
}

TEST_CASE("Blocks that are not a lattice of rooms keep their size") {
    CHECK(writeMaze(restyled(blockMaze({"XXXXX", "XS.FX", "XXXXX"}), Style::walls)) == "2 1\n0 0\n1 0\nL_\n");
    CHECK(restyledSize(blockMaze({"X.XXX", "XS.FX", "XXXXX"}), Style::walls) == Size{5, 3});
    CHECK(restyledSize(blockMaze({"XXXXX", "XSF.X", "XXXXX"}), Style::walls) == Size{5, 3});
}

} // namespace
} // namespace clew::test
