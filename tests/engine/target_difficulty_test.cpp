#include "engine/analysis/analysis.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/puzzle/target_difficulty.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace clew::test {
namespace {

MazeOrder orderOf(double difficulty, const GeneratorKind& kind, double braid = 0) {
    return {difficulty, "aim", [&kind, braid](Size rooms, const std::string& seed) {
                return generate(kind, {rooms, seed, braid});
            }};
}

TEST_CASE(
    "Every generator makes 20x20 at each difficulty up to 4, perfect and with its ends in the corners") {
    const double wanted = GENERATE(1.0, 1.5, 2.0, 3.0, 3.5, 4.0);
    for (const GeneratorKind& kind : generatorKinds()) {
        INFO(kind.name << " at " << wanted);
        const RatedLevel rated = mazeOfDifficulty(orderOf(wanted, kind), {20, 20});
        const Maze& maze = rated.level.maze;
        CHECK(analyse(maze).difficulty == rated.difficulty);
        CHECK(std::abs(rated.difficulty - wanted) <= 0.25);
        CHECK(isPerfect(maze));
        CHECK(distancesFrom(maze, maze.start()).size() == 400);
        CHECK(maze.start() == Square{0, 0});
        CHECK(maze.finish() == Square{19, 19});
    }
}

TEST_CASE("A maze with no dead ends gains none on the way to its difficulty") {
    const RatedLevel rated = mazeOfDifficulty(orderOf(4, *findGenerator("kruskal"), 1), {20, 20});
    const Analysis analysis = analyse(rated.level.maze);
    CHECK(std::abs(analysis.difficulty - 4) <= 0.25);
    CHECK(analysis.deadEnds == 0);
    CHECK(analysis.unreachable == 0);
}

TEST_CASE("A maze of a difficulty is pinned, so that a seed stays the same maze") {
    const RatedLevel rated = mazeOfDifficulty(orderOf(3.8, *findGenerator("prim")), {18, 18});
    CHECK(fingerprintOf(rated.level) == "9ac9e64da3b5a116");
}

} // namespace
} // namespace clew::test
