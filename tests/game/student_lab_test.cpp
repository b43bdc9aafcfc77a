#include "engine/generators/catalogue.hpp"
#include "engine/grading/suite.hpp"
#include "engine/text/wording.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/screens/lab/set_colors.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/example.hpp"
#include "tests/support/oracle.hpp"

namespace clew::test {
namespace {

constexpr std::string_view throughWall = "push 0 0\npush 1 0\npush 2 0\n";
constexpr std::string_view rightSteps =
    "enqueue 0 0\ndequeue\nenqueue 1 0\ndequeue\nenqueue 1 1\ndequeue\nenqueue 2 1\ndequeue\nenqueue 2 0\n";

std::string wordsOn(Game& game) {
    return replaced(game.screen(), "\n", " ");
}

void openLabOn(Game& game, std::string_view maze, const std::optional<StepSource>& steps = {}) {
    game.start({.file = game.scratch.write("maze.txt", maze), .lab = true, .steps = steps});
    game.wait(0.1);
}

} // namespace

TEST_CASE("a log opens at its wrong step, and R reads it again once it is mended") {
    Game game;
    openLabOn(game, smallFile, stepsInFile(game.scratch.write("log.txt", throughWall)));
    CHECK(game.shows("Your solver against Stack"));
    CHECK(has(wordsOn(game), "Step 3 pushed (2, 0), but a wall lies between it and (1, 0)."));
    game.press("Left");
    CHECK(game.shows("Pushed (1, 0)"));

    game.scratch.write("log.txt", rightSteps);
    game.press("2 Down Enter R End");
    CHECK(game.shows("Your solver against Shortest"));
    CHECK(has(wordsOn(game), "No step was wrong, and F was reached"));

    game.press("1 Enter");
    CHECK(game.shows("Stack against Shortest"));
    game.press("R N");
    CHECK_FALSE(game.shows("Your solver"));
    game.press("R");
    CHECK(game.shows("Your solver against Shortest"));
}

TEST_CASE("a queue of ours keeps pace with hers, visit for visit") {
    Game game;
    openLabOn(game, smallFile, stepsInText("log", std::string(rightSteps)));
    for (int step = 1; step <= 9; ++step) {
        game.press("Right");
        const std::span<const Pane> panes = game.top<LabScreen>().panes();
        CHECK(
            (panes[0].playback()->paintClock() == step / 2 && panes[1].playback()->paintClock() == step / 2));
    }
    game.press("End");
    CHECK(game.top<LabScreen>().panes()[1].foundRoute());
}

TEST_CASE("a log is dropped or pasted on the maze that is open") {
    Game game;
    const std::filesystem::path log = game.scratch.write("log.txt", throughWall);
    game.start();
    game.send(FileDropped{log});
    CHECK(has(wordsOn(game), "Open its maze first"));

    game.play(smallFile);
    game.send(FileDropped{log});
    game.wait(0.1);
    CHECK(game.shows("Step 3 pushed"));
    game.desktop.clipboardText = rightSteps;
    game.press("Ctrl+V Right");
    CHECK(game.shows("Enqueued (0, 0)"));
}

TEST_CASE("a program that ends badly shows its own words, and then its whole steps") {
    const auto [ending, status, words] = GENERATE(table<ProgramRun::Ending, int, std::string>(
        {{ProgramRun::Ending::signalled, 11, "crashed, with signal 11"},
         {ProgramRun::Ending::timedOut, 0, "still running"},
         {ProgramRun::Ending::flooded, 0, "far more"}}));
    const ProgramRun run{"push 0 0\npush 1 0\npush 1 7", "\x1B[31mOh <b>no\n", ending, status};
    const auto runs = std::make_shared<int>();
    Game game;
    openLabOn(game, smallFile,
              StepSource{"java Maze {}", [run, runs](const LoadedLevel&, const Progress& progress) {
                             ++*runs;
                             return outputOf(run, progress);
                         }});
    CHECK(has(wordsOn(game), words));
    CHECK(game.shows("\nOh <b>no\n"));
    game.press("R");
    CHECK(*runs == 2);
    game.press("Enter");
    CHECK(has(wordsOn(game), "Pushed (1, 0). No step was wrong, but the program ended badly"));
}

TEST_CASE("each visited square's parent is one move nearer, and a queue's distances are the fewest moves") {
    Random random("parents");
    for (int trial = 0; trial < 12; ++trial) {
        const auto level = shared({scatteredMaze({7, 6}, 25, random)});
        for (const SolverKind& kind : solverKinds()) {
            Pane pane;
            pane.solve(kind, level);
            pane.collect();
            pane.seek(pane.length() * (1 + trial % 3) / 3);
            for (const Square square : everySquare(level->maze.size())) {
                INFO(kind.name << " at " << squareText(square));
                const std::optional<ParentTable::Row> row = pane.parents()->ofVisited(square);
                const Playback::Painting painting = pane.playback()->painting(square);
                if (!painting.second)
                    REQUIRE(row.has_value() ==
                            (painting.number > 0 && painting.number <= pane.playback()->paintClock()));
                if (!row) continue;
                Maze upTo = level->maze;
                upTo.setFinish(square);
                if (kind.name == "shortest" || kind.name == "a-star")
                    REQUIRE(fewestMoves(upTo) == row->distance);
                if (!row->toParent) continue;
                REQUIRE(level->maze.isOpen(square, *row->toParent));
                REQUIRE(pane.parents()->ofVisited(next(square, *row->toParent)).value_or(*row).distance + 1 ==
                        row->distance);
            }
        }
    }
}

TEST_CASE("the order of neighbours is chosen in the Lab, and A* shows cost and estimate") {
    Game game;
    openLabOn(game, "2 2\n0 0\n1 1\n|.\nL_\n");
    game.press("Right Right");
    CHECK(game.shows("(1, 0) was an unvisited"));
    game.press("O");
    game.type("dlru");
    game.press("Enter");
    CHECK(game.shows("(0, 1) was an unvisited"));
    CHECK(game.shows("down, left, right, up"));
    game.press("1");
    game.click("A*");
    CHECK(game.shows("\n0\n+2\n"));
    CHECK(game.shows("0, 1 = 1+1"));
}

TEST_CASE("one key goes back from any number of generated mazes, even after leaving the Lab") {
    Game game;
    openLabOn(game, smallFile);
    game.press("Right Right N N S P Esc N Esc");
    game.click("Lab");
    game.press("B");
    CHECK(game.top<LabScreen>().currentLevel().source.file.filename() == "maze.txt");
    CHECK(game.top<LabScreen>().panes()[0].playback()->position() == 2);
}

TEST_CASE("sets that lie side by side in Eller differ in colour") {
    const std::unique_ptr<Stepper> stepper = findGenerator("eller")->make({{40, 8}, "colours"});
    const auto& eller = dynamic_cast<const Generator&>(*stepper);
    for (; !stepper->done(); stepper->step()) {
        const auto tint = tintBySet(themes[0], eller, everySquare({40, 8}));
        for (const Square square : everySquare({39, 8})) {
            const Square beside = next(square, Direction::right);
            if (tint(square).alpha > 0 && tint(beside).alpha > 0)
                REQUIRE((tint(square).packed() == tint(beside).packed()) ==
                        (eller.setOf(square) == eller.setOf(beside)));
        }
    }
}

TEST_CASE("in a presentation a notice leaves the pseudocode and the captions clear") {
    Game game;
    openLabOn(game, exampleFile);
    game.press("V Right");
    for (const char* line : {"Else mark one, push it, and go to 4", "Mark every square as unvisited",
                             "Mark S and put it in the queue"})
        CHECK_FALSE(game.app->stack().top().noticeBox().contains(game.locate(line)));
}

} // namespace clew::test
