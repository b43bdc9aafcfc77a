#include "engine/formats/catalogue.hpp"
#include "engine/puzzle/blueprint.hpp"
#include "engine/puzzle/maker.hpp"
#include "engine/puzzle/survey.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/measures_oracle.hpp"
#include "tests/support/oracle.hpp"

namespace clew::test {
namespace {

/// Round the squares where the moves end. A slide and a bridge are straight, so they stay inside it.
std::int64_t squaresInBoxOf(const Level& level, const Moves& moves) {
    const Board board(level);
    Position now = board.start();
    Square first = level.maze.start();
    Square last = first;
    for (const Move move : moves) {
        const Turn turn = playTurn(board, now, move);
        now = turn.next;
        for (const Event& event : turn.events) {
            if (!event.movesBall()) continue;
            first = {std::min(first.column, event.square.column), std::min(first.row, event.square.row)};
            last = {std::max(last.column, event.square.column), std::max(last.row, event.square.row)};
        }
    }
    return Area::between(first, last).size.squares();
}

TEST_CASE("A made puzzle keeps its promises") {
    using enum PieceKind;
    const PuzzleRecipe recipe = GENERATE(
        PuzzleRecipe{{8, 8}, {minotaur}, "a"}, PuzzleRecipe{{6, 5}, {keys, gates}, "b"},
        PuzzleRecipe{{8, 8}, {minotaur, keys, gates, ice, arrows, portals}, "c"},
        PuzzleRecipe{{24, 16}, {ice, arrows}, "d"}, PuzzleRecipe{{7, 7}, {minotaur, thread}, "e", 350},
        PuzzleRecipe{{7, 6}, {thread, pegs, bridges}, "f"}, PuzzleRecipe{{9, 7}, {keys, portals}, "g", 300},
        PuzzleRecipe{{8, 8}, {minotaur}, "h", 150}, PuzzleRecipe{{8, 8}, {gates, ice}, "i", 200});
    const Level level = makePuzzle(recipe).value().level;
    INFO(writeLevel(level));
    CHECK(readMaze(writeLevel(level)).level() == level);
    CHECK(level.maze.size() == recipe.size);
    CHECK(kindsIn(level.details) == recipe.kinds);
    for (const PieceKind kind : recipe.kinds) CHECK(matters(level, kind));

    const Referee referee(level);
    const int par = referee.par().value();
    const std::optional<int> plain = fewestMoves(level.maze);
    CHECK(par >= (recipe.difficulty.value_or(300) < 250 ? 6 : 15));
    CHECK((!plain || 2 * par >= 3 * *plain || 3 * par <= 2 * *plain));

    CHECK(plainBypasses(level).empty());
    CHECK(3 * plainWalkHome(level).value() <= par);
    CHECK(2 * squaresInBoxOf(level, shortestWin(level).moves) >= recipe.size.squares());
    if (referee.first().minotaur && level.details.threadLinks > 0) CHECK(referee.withoutFence().par() != par);

    const double difficulty = difficultyOf(level).value();
    if (recipe.difficulty) CHECK(std::abs(100 * difficulty - *recipe.difficulty) <= 25);
    Random dice("other dice");
    if (difficulty >= 2.95 || recipe.difficulty >= 300) CHECK(referee.luck(dice) < 0.02);
}

TEST_CASE("The maker refuses a board that is too large before it does any work") {
    int reports = 0;
    CHECK_FALSE(makePuzzle({{21, 20}, {PieceKind::arrows}, "a"}, [&](double) { ++reports; }));
    CHECK(reports == 0);
}

bool isSymmetric(const Maze& maze) {
    const Square last = maze.size().last();
    const auto holds = [&](bool flipsColumns, bool flipsRows) {
        for (const Square square : everySquare(maze.size())) {
            const Square image{flipsColumns ? last.column - square.column : square.column,
                               flipsRows ? last.row - square.row : square.row};
            for (const Direction side : directions) {
                const bool flips = isHorizontal(side) ? flipsColumns : flipsRows;
                if (maze.isOpen(square, side) != maze.isOpen(image, flips ? opposite(side) : side))
                    return false;
            }
        }
        return true;
    };
    return holds(true, false) || holds(false, true) || holds(true, true);
}

TEST_CASE("A blueprint of any size is symmetric, and a hall stays so however it is altered") {
    Random random("places");
    for (int round = 0; round < 600; ++round) {
        const Size size{1 + random.below(14), 1 + random.below(14)};
        const Building building = random.coin() ? Building::rooms : Building::hall;
        const Blueprint blueprint = drawBlueprint(size, building, random.below(80), random);
        RoomPlan plan = blueprint.drawn;
        CHECK(isSymmetric(plan.maze({}, {})));

        plan.toggle(blueprint.pillars[random.below(blueprint.pillars.size())]);
        for (const Feature& wall : blueprint.walls) {
            if (building == Building::hall && random.below(4) == 0) plan.toggle(wall);
        }
        CHECK(isSymmetric(plan.maze({}, {})));
    }
}

TEST_CASE("A bare box and scattered walls are both less tidy than rooms") {
    const Size size{9, 9};
    const auto untidinessOf = [](const RoomPlan& plan) { return plan.untidiness(plan, plan.maze({}, {})); };
    RoomPlan rooms(size);
    RoomPlan scattered(size);
    for (const Square square : everySquare(size)) {
        if (square.column % 3 == 2 && square.row != 4) rooms.set({{square, Fixture::rightWall}}, true);
        if (square.row % 3 == 2 && square.column % 3 != 1) rooms.set({{square, Fixture::lowerWall}}, true);
        if (square.column % 2 == 1 && square.row % 2 == 1)
            scattered.set({{square, Fixture::rightWall}}, true);
    }
    CHECK(untidinessOf(rooms) < untidinessOf(RoomPlan(size)));
    CHECK(untidinessOf(rooms) < untidinessOf(scattered));
}

} // namespace
} // namespace clew::test
