#include "engine/formats/catalogue.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/map/map_screen.hpp"
#include "game/view/minimap.hpp"
#include "tests/game/hand.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_puzzles.hpp"

namespace clew::test {

TEST_CASE("a swipe steps or runs as it is set to and may turn a corner, but is one move in a puzzle") {
    Game game;
    game.desktop.window = {0, 0, 390, 844};
    Hand hand{game};
    game.play(writeMaze(Maze::open({4, 3})));
    hand.swipe({Direction::right});
    CHECK(lettersOf(runOf(game).route()) == "R");
    hand.tap("Run");
    CHECK(game.app->profile().settings().runsByDefault);
    hand.stroke({{100, 400}, {130, 400}, {180, 404}, {182, 460}});
    CHECK(runOf(game).won());

    game.play(stallFile);
    hand.stroke({{100, 300}, {130, 300}, {200, 300}, {200, 240}});
    hand.stroke({game.locate(runOf(game).player())});
    CHECK(lettersOf(runOf(game).route()) == "RW");
}

TEST_CASE("a pinch zooms, and neither moves the ball nor draws") {
    Game game;
    Hand hand{game};
    const Maze maze = Maze::open({30, 20});
    const bool edits = GENERATE(false, true);
    game.start({.file = game.scratch.write("maze.txt", writeMaze(maze)), .edit = edits});
    const double before = game.top<MazeScreen>().projection().squareSize;
    hand.spread({640, 400});
    CHECK(game.top<MazeScreen>().projection().squareSize > 1.9 * before);
    CHECK(game.top<MazeScreen>().currentLevel().maze() == maze);
    if (!edits) CHECK_FALSE(runOf(game).begun());
}

TEST_CASE("a finger draws in the editor, and erases once it is told to") {
    Game game;
    Hand hand{game};
    const Maze maze = Maze::open({8, 8});
    game.edit(writeMaze(maze));
    const auto alongAWall = [&] {
        const Point down = (game.locate(Square{2, 3}) - game.locate(Square{2, 2})) * 0.5;
        hand.stroke({game.locate(Square{2, 2}) + down, game.locate(Square{5, 2}) + down});
    };
    game.send(TouchExpected{});
    alongAWall();
    CHECK_FALSE(game.top<MazeScreen>().currentLevel().maze().isOpen({3, 2}, Direction::down));
    hand.stroke({game.locate("Erase")});
    alongAWall();
    CHECK(game.top<MazeScreen>().currentLevel().maze() == maze);
}

TEST_CASE("a finger scrolls the map without opening the level that it began on") {
    Game game;
    game.desktop.window = {0, 0, 390, 844};
    Hand hand{game};
    game.start();
    game.click("Map");
    const Point level = game.locate("3  Think backwards");
    hand.stroke({level, level - Point{0, 40}});
    game.wait(1);
    CHECK(game.isOnTop<MapScreen>());
    CHECK_FALSE(game.shows("First threads"));
}

TEST_CASE("a notice leaves the buttons free, and a tap on it dismisses it") {
    Game game;
    game.desktop.window =
        GENERATE(PixelRect{0, 0, 390, 844}, PixelRect{0, 0, 844, 390}, PixelRect{0, 0, 1180, 820});
    Hand hand{game};
    game.play(exampleFile);
    game.walk("R");
    game.send(TouchExpected{});
    const Point undo = game.locate("Undo");
    hand.stroke({game.locate("Restart")});
    hand.stroke({undo});
    CHECK(runOf(game).moves() == 1);
    hand.stroke({game.locate("Back where you were")});
    CHECK_FALSE(game.shows("Back where you were"));
    CHECK(runOf(game).moves() == 1);
}

TEST_CASE("the minimap takes no tap or click for the square beneath it") {
    Game game;
    game.play(writeMaze(Maze::open({300, 300})));
    game.screen();
    const PlayScreen& play = game.top<PlayScreen>();
    const Point onMinimap =
        minimapOf(play.projection(), play.animation().ball().location(), {299, 299}, 1)->viewport.centre();
    Hand{game}.stroke({onMinimap});
    game.click(onMinimap);
    CHECK_FALSE(runOf(game).begun());
    game.click(onMinimap - Point{300, 0});
    CHECK(runOf(game).begun());
}

TEST_CASE("a button that has scrolled under the map's bar takes no press") {
    Game game;
    game.start();
    game.press("Down Enter");
    const Point book = game.locate("Book");
    for (int notch = 0; notch < 60; ++notch) {
        game.send(WheelTurned{book, -0.1});
        game.wait(0.4);
        game.click(Point{book.x, 4});
        REQUIRE(game.isOnTop<MapScreen>());
    }
}

} // namespace clew::test
