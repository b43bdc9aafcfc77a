#include "engine/analysis/analysis.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

#include <algorithm>

namespace clew::test {
namespace {

/// Rebuilds the maze an opening at a time, and counts those whose two squares were joined already.
std::int64_t spareOpenings(const Maze& maze) {
    std::int64_t spare = 0;
    std::vector<std::size_t> region(maze.layout().places());
    for (std::size_t place = 0; place < region.size(); ++place) region[place] = place;
    const auto regionOf = [&](Square square) { return region[indexOf(maze.layout().placeOf(square))]; };
    for (const Square square : everySquare(maze.size())) {
        for (const Direction side : {Direction::right, Direction::down}) {
            if (!maze.isOpen(square, side)) continue;
            spare += regionOf(square) == regionOf(next(square, side));
            std::ranges::replace(region, regionOf(square), regionOf(next(square, side)));
        }
    }
    return spare;
}

TEST_CASE("The analysis agrees with a plain count") {
    for (const Sample& sample : sampleMazes()) {
        INFO(sample.name);
        const Maze& maze = sample.maze;
        const Analysis analysis = analyse(maze);
        const std::map<Square, int> distances = distancesFrom(maze, maze.start());

        std::int64_t deadEnds = 0;
        std::int64_t unreachable = 0;
        for (const Square square : everySquare(maze.size())) {
            REQUIRE((analysis.reachable[square] == Flag::yes) == distances.contains(square));
            deadEnds += maze.sides(square).count() == 1 && !maze.isEnd(square);
            unreachable += !maze.isRock(square) && !distances.contains(square);
        }
        REQUIRE(analysis.deadEnds == deadEnds);
        REQUIRE(analysis.unreachable == unreachable);
        REQUIRE(analysis.loops == spareOpenings(maze));

        REQUIRE(analysis.shortest.has_value() == distances.contains(maze.finish()));
        if (analysis.shortest) {
            REQUIRE(isSimplePath(maze, *analysis.shortest));
            REQUIRE(std::ssize(*analysis.shortest) == distances.at(maze.finish()));
            REQUIRE((analysis.difficulty >= 1 && analysis.difficulty <= 5));
        } else {
            REQUIRE(analysis.difficulty == 0);
        }
    }
}

TEST_CASE("A decision is a square of the route with more than one way on") {
    CHECK(analyse(blockMaze({"S...F"})).decisions == 0);
    CHECK(analyse(blockMaze({".S..F."})).decisions == 1);
    CHECK(analyse(blockMaze({"X.XXX", //
                             "S...F", //
                             "X.X.X"}))
              .decisions == 2);
}

TEST_CASE("Difficulty grows with a maze, but hardly with an open floor") {
    const auto difficultyAt = [](int side) {
        return analyse(generate(*findGenerator("wilson"), {{side, side}, "rating"})).difficulty;
    };
    CHECK(difficultyAt(3) == 1);
    CHECK(difficultyAt(10) < difficultyAt(25));
    CHECK(analyse(Maze::open({25, 25})).difficulty < difficultyAt(10));
    CHECK(difficultyAt(150) == 5);
}

TEST_CASE("Length alone is not difficulty") {
    CHECK(analyse(Maze::open({100'000, 1})).difficulty == 1);
    CHECK(analyse(Maze::open({300, 300})).difficulty < 2);
}

} // namespace
} // namespace clew::test
