#include "engine/analysis/analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/generators/graph_generator.hpp"
#include "engine/shapes/shaped_maze.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/screens/play/win_screen.hpp"
#include "tests/game/harness.hpp"

namespace clew::test {
namespace {

Level cellMazeOf(const GridShape& shape, double braid = 0) {
    return generateGraph(generatorKinds().front(), {shape, "play", braid});
}

GridShape eitherShape() {
    return GENERATE(GridShape(RoundGrid{5}), GridShape(HexGrid{{8, 6}}));
}

/// As a player finds it: she tries a key, and undoes it if it goes elsewhere.
bool pressKeyTo(Game& game, Square target) {
    for (const char* key : {"Up", "Right", "Down", "Left", "Space", "Enter"}) {
        const Square from = runOf(game).player();
        game.press(key);
        if (runOf(game).player() == target) return true;
        if (runOf(game).player() != from) game.press("Backspace");
    }
    return false;
}

} // namespace

TEST_CASE("every way out of every cell has a key, and an arrow never takes a way that leads against it") {
    Random random("keys");
    for (const GridShape& shape : {GridShape(RoundGrid{13}), GridShape(HexGrid{{7, 7}})}) {
        for (const int openShare : {30, 50, 70, 85, 100}) {
            Level level = Level::of(GraphMaze(shape));
            const Tiling& tiling = level.graph->tiling();
            for (WallNumber wall = 0; wall < tiling.walls().size(); ++wall)
                level.graph->setOpen(wall, random.below(100) < openShare);
            int faults = 0;
            for (const Square cell : tiling.names()) {
                level.graph->forEachLinked(cell, [&](Square before) {
                    const KeyedWays keyed = KeyedWays::from(level, cell, before);
                    std::set<Square> reached;
                    for (const Direction arrow : directions) {
                        const Move move = keyed.byArrow[indexOf(arrow)];
                        if (!move) continue;
                        const Square to = level.graph->through(cell, *move.cellSide()).value();
                        faults +=
                            int{(tiling.middleOf(to) - tiling.middleOf(cell)).dot(headingOf(arrow)) <= 0};
                        reached.insert(to);
                    }
                    for (const Way& way : keyed.others) reached.insert(way.to);
                    faults += int{keyed.others.size() > KeyedWays::mostOthers ||
                                  std::ssize(reached) != level.graph->openSides(cell)};
                });
            }
            CHECK(faults == 0);
        }
    }
}

TEST_CASE(
    "on open hexagons Up takes back Down, and a way that needs another arrow than its nearest shows it") {
    Game game;
    game.play("grid: hex 3x3\n / \\ / \\ / \\\n|     S     |\n \\           \\\n  |           |\n /          "
              " /\n|         F |\n \\ / \\ / \\ /\n");
    game.press("Down Down");
    CHECK(runOf(game).player() == Square{1, 2});
    game.press("Up Up");
    CHECK(runOf(game).player() == Square{1, 0});

    game.play("grid: hex 2x2\n / \\ / \\\n| F | S |\n \\ /     \\\n  |   |   |\n   \\ / \\ /\n");
    CHECK(game.shows("←"));
    game.press("Left");
    CHECK(runOf(game).player() == Square{0, 1});
}

TEST_CASE("a round or hexagonal maze is won by keys, goes on after a restart, and keeps its stars") {
    const Level level = cellMazeOf(eitherShape(), 0.6);
    const std::vector<Square> route = analyse(level).shortestCells;
    Game game;
    game.play(writeLevel(level));
    const std::size_t half = route.size() / 2;
    for (const Square cell : std::span(route).subspan(1, half)) REQUIRE(pressKeyTo(game, cell));
    game.finishWrites();

    game.start();
    game.click("Continue");
    REQUIRE(runOf(game).player() == route[half]);
    CHECK(std::ranges::equal(runOf(game).trail().cells(), std::span(route).first(half + 1)));
    for (const Square cell : std::span(route).subspan(half + 1)) REQUIRE(pressKeyTo(game, cell));
    REQUIRE(game.isOnTop<WinScreen>());
    game.wait(3);
    CHECK(runOf(game).stars() == 3);
    CHECK(game.shows("Your route is the shortest"));

    game.play(writeLevel(level));
    game.press("G");
    CHECK(game.top<PlayScreen>().session().ghost().has_value());
}

TEST_CASE("a drag, a click and a swipe go where they point among cells") {
    const Level level = cellMazeOf(eitherShape());
    const std::vector<Square> route = analyse(level).shortestCells;
    Game game;
    game.play(writeLevel(level));

    game.drag({game.locate(route[0]), game.locate(route[1]), game.locate(route[2]), game.locate(route[3]),
               game.locate(route[2])});
    CHECK(runOf(game).player() == route[2]);
    CHECK(runOf(game).moves() == 2);
    game.click(game.locate(route[3]));
    CHECK(runOf(game).player() == route[3]);
    game.click(Point{60, 400});
    CHECK(runOf(game).player() == route[3]);

    for (std::size_t i = 4; i < route.size(); ++i) {
        const Point from{100, 400};
        game.slide({from, from + (game.locate(route[i]) - game.locate(route[i - 1]))});
        REQUIRE(runOf(game).player() == route[i]);
    }
    CHECK(runOf(game).won());
}

TEST_CASE("H shows the way from where the ball is among cells, and Shift+H only to the next junction") {
    const Level level = cellMazeOf(eitherShape(), 1);
    const std::vector<Square> route = analyse(level).shortestCells;
    Game game;
    game.play(writeLevel(level));
    const auto shown = [&] {
        game.wait(1);
        return game.top<PlayScreen>().hint().trail()->cells();
    };
    game.press("Shift+H");
    const std::size_t near = shown().size();
    CHECK(level.graph->openSides(route.at(near - 2)) > 2);
    CHECK(near < route.size());

    game.press("H");
    CHECK(std::ranges::equal(shown(), route));
    REQUIRE(pressKeyTo(game, route[1]));
    CHECK(std::ranges::equal(shown(), std::span(route).subspan(1)));
    game.press("Backspace B");
    CHECK(std::ranges::equal(shown(), route));
    CHECK(runOf(game).log().hinted);
}

TEST_CASE("among cells the help has the keys of the other ways, and none that needs squares") {
    Game game;
    game.play(writeLevel(cellMazeOf(RoundGrid{3})));
    game.press("F1");
    CHECK(game.shows("Take a way that no arrow takes"));
    CHECK_FALSE(game.shows("Wait for the Minotaur"));
    game.press("Esc E F1");
    CHECK(game.shows("Mark the next side"));
    CHECK_FALSE(game.shows("selection"));
}

TEST_CASE("a woven maze plays as a maze: one line of hint, and a run or a click goes on over a bridge") {
    const Level level = woven(generate(generatorKinds().front(), {{12, 9}, "weave"}), 0, "weave");
    Game game;
    game.play(writeLevel(level));
    game.press("H");
    game.wait(1);
    CHECK_FALSE(game.top<PlayScreen>().hint().trail()->sides(level.maze.finish()).empty());

    const Moves shortest = *runOf(game).level().shortest;
    std::size_t presses = 0;
    for (; !runOf(game).won(); ++presses)
        game.press(fmt::format("Shift+{}", std::array{"Up", "Right", "Down", "Left"}.at(
                                               indexOf(*shortest.at(runOf(game).route().size())))));
    const auto junctions = std::ranges::count_if(runOf(game).positions(), [&](const Position& position) {
        return level.maze.sides(runOf(game).playable().squareOf(position.player)).count() > 2;
    });
    CHECK(presses == static_cast<std::size_t>(junctions) + 1);
    game.wait(3);
    CHECK(game.shows("Your route is the shortest"));
}

TEST_CASE("the Lab runs Stack and Shortest on a round or hexagonal maze") {
    const Level level = cellMazeOf(eitherShape(), 1);
    Game game;
    game.start({.file = game.scratch.write("maze.txt", writeLevel(level)), .lab = true});
    game.press("Right Right Right");
    game.wait(0.1);
    CHECK(game.shows("Stack against Shortest"));
    CHECK(game.shows("visited 3"));
    game.press("End");
    game.wait(0.1);
    CHECK(game.shows(fmt::format("route {}", *analyse(level).par())));

    Level moved = level;
    moved.maze.setFinish({2, 3});
    game.drag({game.locate(level.maze.finish()), game.locate(Square{2, 3})});
    game.wait(0.1);
    CHECK(game.shows(fmt::format("route {}", *analyse(moved).par())));
}

} // namespace clew::test
