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
    CHECK(has(third, "marked and pushed"));
    CHECK(has(third, "top\n2, 0\n1, 0\n0, 0\nbottom\n"));
    CHECK(has(third, "front\n"));
    game.press("Right");
    CHECK(game.shows("popped"));
    game.press("Left");
    CHECK(game.screen() == third);
    game.press("End");
    CHECK(game.shows("is F, so the stack is the path"));
    CHECK(game.shows("route 8"));
}

TEST_CASE("the Lab's caption, row and lit line are all of the step on show") {
    Game game;
    study(game, exampleFile);
    CHECK(game.shows("Stack against Shortest"));
    game.press("PageDown PageDown PageDown PageDown PageDown PageUp");
    CHECK(game.shows("(2, 0) has no unvisited neighbour, so it was popped\n"));
    CHECK(game.shows("2, 0\ntop\n1, 0\n0, 0\nbottom\n"));
    CHECK(game.shows("Took (1, 1) from the front"));
    CHECK(game.shows("1, 1\nfront\n2, 1\nback\n"));
    const Pane& stack = game.top<LabScreen>().panes().front();
    CHECK(stack.pseudocode().size() == 7);
    CHECK(stack.litLine() == 6);
    CHECK(game.shows(stack.pseudocode()[5]));
    game.press("A");
    CHECK_FALSE(game.shows(stack.pseudocode()[5]));

    game.press("End");
    CHECK(game.shows("Took (0, 4) from the front. It is F"));
    CHECK(game.shows("0, 4\nfront\n"));
}

TEST_CASE("the Lab numbers columns, rows and visits, and shows a square that waits twice") {
    Game game;
    study(game, writeMaze(Maze::open({3, 3})));
    game.press("C 1");
    game.click("Queue fill");
    game.press("D Right Right Right");
    CHECK(game.shows("1, 1 ×2\n"));

    const auto isOn = [&](std::string_view text, Square square) {
        const Rect box = game.top<LabScreen>().projection().rectOf(square);
        return std::ranges::any_of(game.desktop.labels, [&](const Label& label) {
            return label.text == text && box.contains(label.box.centre());
        });
    };
    CHECK(isOn("×2", {1, 1}));
    CHECK(isOn("2", {1, 0}));
    CHECK(isOn("3", {0, 1}));
    CHECK_FALSE(isOn("4", {2, 0}));
    CHECK(isOn("2", {2, -1}));
    CHECK(isOn("1", {-1, 1}));
}

TEST_CASE("the Lab's row has the scores of A*, and the chambers of Division") {
    Game game;
    study(game, exampleFile);
    game.press("1");
    game.click("A*");
    game.press("Right");
    CHECK(game.shows("best\n1, 0 = 1+5\n"));
    game.press("1");
    game.click("Division");
    game.press("Home");
    CHECK(game.shows("top\n0, 0 to 5, 4\nbottom\n"));
    game.press("Right");
    CHECK(game.top<LabScreen>().panes().front().report().changes.front().left.size() == 1);
}

TEST_CASE("a presentation has large text and no chrome, and is left by a key or a click") {
    Game game;
    study(game, exampleFile);
    const auto heightOfLine = [&] {
        game.screen();
        return std::ranges::find(game.desktop.labels, "Begin with an empty stack", &Label::text)->box.height;
    };
    const double usual = heightOfLine();
    game.press("F5 PageDown");
    CHECK(heightOfLine() >= 1.5 * usual);
    CHECK(game.shows("Pushed the start"));
    for (const char* chrome : {"Generate", "Edit", "Help", "steps / s"}) CHECK_FALSE(game.shows(chrome));

    game.press("Esc");
    CHECK(game.shows("1 / 44"));
    game.click("Present");
    CHECK_FALSE(game.shows("Help"));
    game.send(PointerMoved{{600, 400}});
    game.screen();
    game.click(Point{1248, 36});
    CHECK(game.shows("1 / 44"));
}

TEST_CASE("leaving the Lab and coming back keeps the maze and the step") {
    Game game;
    study(game, exampleFile);
    game.press("Shift+Right Right Esc");
    game.click("Lab");
    CHECK(game.shows("maze.txt"));
    CHECK(game.shows("11 / 44"));

    game.press("G Enter");
    game.wait(1);
    game.press("Right");
    const std::string generating = game.screen();
    REQUIRE(has(generating, "Seed"));
    game.press("Esc");
    game.click("Lab");
    CHECK(game.screen() == generating);

    game.edit(exampleFile);
    game.press("L Right Right Esc L");
    CHECK(game.shows("2 / 44"));
    game.press("Esc Down Down F L"); // another maze now, so its run begins again
    CHECK(game.shows("\n0 / "));
}

TEST_CASE("wide mazes are stacked, and nothing in the Lab lies over a maze") {
    for (const Rect room : {Rect{0, 0, 736, 420}, Rect{0, 0, 1216, 600}, Rect{0, 0, 1248, 776}}) {
        for (const Size size : {Size{6, 5}, {60, 10}, {200, 4}, {5, 80}, {1000, 1000}}) {
            const LabLayout layout = layOutPanes(room, {size, 2, 2, 7, {room.height > 700 ? 1.65 : 1}});
            INFO(room.width << " for " << size.columns);
            if (size.columns > 50 && size.rows <= 10 && room.height == 600)
                CHECK(layout.first.panel.width > 0.65 * room.width);
            if (size.rows >= size.columns) CHECK(layout.offset.y == 0);

            std::vector<Rect> boxes;
            for (const PaneBoxes& pane : {layout.pane(0), layout.pane(1)})
                boxes.insert(boxes.end(),
                             {pane.heading, pane.panel, pane.caption, pane.containers, pane.pseudocode});
            for (const Rect& box : boxes) {
                CHECK(!box.empty());
                CHECK(box.inset(1).within(room).height > box.height - 3);
                CHECK(std::ranges::count_if(boxes, [&](const Rect& other) {
                          return !box.inset(0.5).within(other).empty();
                      }) == 1);
            }
        }
    }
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
    PlaybackClock playbackClock;
    playbackClock.goToEnd();
    playbackClock.setLength(500);
    CHECK(playbackClock.position() == 500);
}

TEST_CASE("the Lab explains why recursion stops") {
    Game game;
    study(game, writeMaze(Maze::open({60, 60})));
    game.press("C 1");
    game.click("Recursive");
    game.press("End");
    CHECK(game.shows("depth 2,048"));
    CHECK(game.shows("use stack-fill"));
    CHECK_FALSE(game.top<LabScreen>().projection().viewport.contains(game.locate("Use Stack fill")));
    game.click("Use Stack fill");
    study(game, writeMaze(Maze::open({60, 60}))); // the choice is remembered
    game.press("End");
    CHECK(game.shows("visited 3,600"));
    CHECK_FALSE(game.shows("Shortest"));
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
        CHECK(game.top<EditorScreen>().document().editSession().maze() == made);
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
