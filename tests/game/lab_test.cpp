#include "engine/formats/catalogue.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace clew::test {
namespace {

void study(Game& game, std::string_view mazeText) {
    game.start({.file = game.scratch.write("maze.txt", mazeText), .lab = true});
}
const Playback& firstRun(Game& game) {
    return *game.top<LabScreen>().panes().front().playback();
}

} // namespace

TEST_CASE("the Lab steps both ways, and names the step and the ends of the container") {
    Game game;
    study(game, exampleFile);
    game.press("Right Right Right");
    const std::string third = game.screen();
    CHECK(has(third, "Step 7"));
    CHECK(has(third, "top\n2, 0\n1, 0\n0, 0\nbottom\n"));
    CHECK(has(third, "front\n"));
    game.press("Right");
    CHECK(game.shows("Step 6"));
    game.press("Left");
    CHECK(game.screen() == third);
    game.press("End");
    CHECK(game.shows("Step 5"));
    CHECK(game.shows("route 8"));
}

TEST_CASE("the Lab's speeds run from a step a second to the whole run in one") {
    Game game;
    study(game, writeMaze(Maze::open({30, 20})));
    game.press("- - - - - - - - - Space");
    game.wait(3.1);
    CHECK(firstRun(game).position() == 3);
    game.press("+ + + + + + + + + + + + + +");
    game.wait(1);
    CHECK(firstRun(game).now().done());
}

TEST_CASE("dragging F in the Lab runs the solvers again") {
    Game game;
    study(game, exampleFile);
    const Point start = game.locate("S");
    const Point finish = game.locate("F");
    game.drag({finish, (start + finish) * 0.5});
    CHECK(game.shows("route 6"));
    game.press("T");
    CHECK(game.shows("Shortest\n6\n"));
}

TEST_CASE("a jump to the end is kept while a large maze is still being run") {
    Transport transport;
    transport.goToEnd();
    transport.setLength(500);
    CHECK(transport.position() == 500);
}

TEST_CASE("the Lab explains why recursion stops") {
    Game game;
    study(game, writeMaze(Maze::open({60, 60})));
    game.press("C 1");
    game.click("Recursive");
    game.press("End");
    CHECK(game.shows("depth 2,048"));
    CHECK(game.shows("use stack-fill"));
    game.click("Use Stack fill");
    study(game, writeMaze(Maze::open({60, 60}))); // the choice is remembered
    game.press("End");
    CHECK(game.shows("visited 3,600"));
    CHECK_FALSE(game.shows("Queue fill"));
}

TEST_CASE("a generated maze is one key from being solved, played or edited") {
    for (const GeneratorKind& kind : generatorKinds()) {
        INFO(kind.name);
        Game game;
        study(game, exampleFile);
        game.press("1");
        game.click(kind.title);
        game.wait(1);
        const Maze made = game.top<LabScreen>().currentLevel().maze();
        CHECK(isPerfect(made));
        game.press("P");
        CHECK(runOf(game).maze() == made);
        game.press("Esc E");
        CHECK(game.top<EditorScreen>().document().sketch().maze() == made);
        game.press("Esc S End");
        CHECK(game.shows("route " + std::to_string(*fewestMoves(made))));
    }
}

TEST_CASE("a look at the Lab returns to the same run, which then counts as hinted") {
    Game game;
    game.play(exampleFile);
    game.press("Right L Right Enter P");
    CHECK(runOf(game).moves() == 1);
    CHECK(runOf(game).log().hinted);
}

} // namespace clew::test
