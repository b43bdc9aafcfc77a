#include "engine/formats/catalogue.hpp"
#include "game/model/play/maze_hint.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

namespace clew::test {

TEST_CASE("every press counts with no time between, and a wall is a bump and not a move") {
    Game game;
    game.play(exampleFile);
    game.walk("U");
    CHECK(runOf(game).moves() == 0);
    CHECK(game.desktop.sounds == std::vector{Sound::bump});
    game.press("D S D S A A S S");
    CHECK(game.app->title() == "maze.txt - solved in 8 moves - Clew");
    CHECK(runOf(game).stars() == 3);
}

TEST_CASE("the clock starts at the first move and stops in pause") {
    Game game;
    game.play(exampleFile);
    game.wait(2);
    CHECK(runOf(game).seconds() == 0);
    game.walk("R");
    game.wait(1);
    game.press("Esc");
    game.wait(5);
    game.press("Enter");
    game.wait(1);
    CHECK(runOf(game).log().clock == Milliseconds(2000));
}

TEST_CASE("a held key repeats until it is released or the focus is lost") {
    const Input stop = GENERATE(Input{KeyUp{"Right"}}, Input{FocusLost{}});
    Game game;
    game.play(writeMaze(Maze::open({40, 2})));
    game.send(KeyDown{"Right", "Right"});
    game.send(KeyDown{"Right", "Right", {}, true});
    game.app->update(3); // a stalled frame
    CHECK(runOf(game).moves() == 1);
    game.wait(1);
    const int moves = runOf(game).moves();
    CHECK(moves > 7);
    game.send(stop);
    game.wait(1);
    CHECK(runOf(game).moves() == moves);
}

TEST_CASE("Shift runs round bends to the next junction, and once round a ring") {
    Game game;
    game.play(writeMaze(blockMaze({"S..X.", "XX.X.", "XX...", "XXXXF"})));
    game.press("Shift+Right");
    CHECK(runOf(game).player() == Square{4, 2});
    CHECK(runOf(game).moves() == 6);

    game.play(writeMaze(blockMaze({"S..XF", ".X.XX", "...XX"})));
    game.press("Shift+Right");
    CHECK(runOf(game).moves() == 8);
}

TEST_CASE("Backspace takes back a step, and then a restart") {
    Game game;
    game.play(exampleFile);
    game.walk("RDR");
    game.press("Backspace");
    CHECK(runOf(game).moves() == 2);
    CHECK(runOf(game).trail().sides({2, 1}).empty());
    game.wait(1);
    const RunLog before = runOf(game).log();
    game.press("R R");
    CHECK(runOf(game).player() == Square{0, 0});
    game.press("Backspace");
    CHECK(runOf(game).log() == before);
}

TEST_CASE("following the hint that is on show reaches F, wherever the player strays first") {
    Random random("stray");
    for (const Sample& sample : sampleMazes()) {
        if (!fewestMoves(sample.maze)) continue;
        INFO(sample.name);
        Run run(prepared({shared({sample.maze})}));
        MazeHint hint(run.level().sharedMaze());
        hint.show(HintReach::finish);
        for (std::int64_t moves = 0; !run.won(); ++moves) {
            REQUIRE(moves < 10 + sample.maze.size().squares());
            hint.update(run.positions(), false, 1, false);
            const Square from = run.player();
            REQUIRE(hint.trail()->sides(from).count() == 1);
            const Direction move =
                random.oneOf(moves < 10 ? sample.maze.sides(from) : hint.trail()->sides(from));
            REQUIRE(run.move(move));
            hint.follow(from, move);
        }
    }
}

TEST_CASE("H shows and hides the whole thread, and Shift+H only the next junction") {
    Game game;
    game.play(exampleFile);
    const Hint& hint = game.top<PlayScreen>().hint();
    CHECK(hint.trail() == nullptr);
    game.press("H");
    game.wait(0.5);
    CHECK_FALSE(hint.trail()->sides({0, 4}).empty());
    game.press("H");
    CHECK(hint.trail() == nullptr);

    game.press("Shift+H");
    game.wait(0.5);
    CHECK(hint.trail()->sides({1, 0}).has(Direction::down));
    CHECK(hint.trail()->sides({0, 4}).empty());
    game.walk("RDR");
    CHECK(hint.trail() == nullptr);

    game.walk("DLLDD");
    CHECK(game.app->profile().records().levels.at(runOf(game).level().fingerprint) == Record{});
}

TEST_CASE("H lays the stack solver's thread, and within a second pulls it taut") {
    Game game;
    game.play(
        writeMaze(blockMaze({"XX.....", "XX.XXX.", "XX...X.", "XXXX.X.", "S....XF", ".XXXXX.", "......."})));
    const Hint& hint = game.top<PlayScreen>().hint();
    const bool reducedMotion = GENERATE(false, true);
    game.app->profile().changeSettings([&](Settings& settings) { settings.reducedMotion = reducedMotion; });

    game.press("H");
    if (!reducedMotion) {
        game.wait(0.44);
        CHECK(hint.trail()->sides({0, 4}).has(Direction::right));
        game.wait(0.26);
        CHECK(hint.slack().size() == 1);
        CHECK((hint.pull() > 0 && hint.pull() < 1));
        game.wait(0.3);
    }
    CHECK(hint.slack().empty());
    CHECK(hint.trail()->sides({0, 4}) == Sides().with(Direction::down));
    CHECK(hint.trail()->sides({2, 0}).empty());
}

TEST_CASE("with no path, H says so and shows what can be reached") {
    Game game;
    game.play("S.X.F\n..X..\n");
    game.press("H");
    CHECK(game.shows("There is no path"));
    const Grid<Flag>& reachable = *game.top<PlayScreen>().hint().reachable();
    CHECK(reachable[Square{1, 1}] == Flag::yes);
    CHECK(reachable[Square{3, 1}] == Flag::no);
}

TEST_CASE("a bad file shows its line and the game goes on") {
    Game game;
    game.play(exampleFile);
    game.walk("R");
    game.send(FileDropped{game.scratch.write("bad.txt", "3 2\n0 0\n2 0\nL?|\nL__\n")});
    CHECK(game.shows("line 4, column 2"));
    game.press("Enter");
    CHECK(runOf(game).moves() == 1);
    game.send(FileDropped{game.scratch.write("one.txt", "1 1\n0 0\n0 0\nL\n")});
    CHECK(game.app->title() == "one.txt - solved in 0 moves - Clew");
}

TEST_CASE("a header that reads two ways is shown both ways, and the answer is kept") {
    Game game;
    game.play("3 3\n2 0\n0 2\n__7\n**|\n**|\n");
    game.click("Row, then column");
    CHECK(runOf(game).maze().start() == Square{0, 2});
    game.walk("U");
    game.start();
    game.click("Continue");
    CHECK(runOf(game).player() == Square{0, 1});
}

TEST_CASE("Continue resumes the exact run, unless the maze has changed") {
    Game game;
    game.play(exampleFile);
    game.walk("RD");
    game.wait(1.5);
    game.press("H Right Backspace");
    const RunLog before = runOf(game).log();
    game.start();
    game.press("Enter");
    CHECK(runOf(game).log() == before);

    game.start();
    game.scratch.write("maze.txt", smallFile);
    game.press("Enter");
    CHECK(runOf(game).moves() == 0);
    CHECK(game.shows("has changed"));
}

TEST_CASE("a win marks the wrong turns, and a later try races its ghost") {
    Game game;
    game.play(exampleFile);
    game.walk("RRLDRDLLDD");
    game.wait(2);
    CHECK_FALSE(game.shows("Shortest"));
    CHECK_FALSE(game.shows("wrong turn"));
    game.click("Show shortest");
    CHECK(game.shows("Shortest: 8"));
    CHECK(game.shows("1 wrong turn\n"));
    game.click("Race ghost");
    CHECK(game.shows("Hide ghost"));
    game.walk("RDRDLLDD");
    game.wait(2);
    CHECK(game.shows("A new best"));
    CHECK(game.shows("Your route is the shortest"));
    CHECK_FALSE(game.shows("Show shortest"));
    game.start();
    CHECK_FALSE(game.shows("Continue"));
}

TEST_CASE("a screen with nothing moving lets the loop sleep") {
    Game game;
    game.play(exampleFile);
    game.press("H");
    game.wait(1);
    while (game.app->profile().runs().poll()) {
    }
    game.screen();
    game.wait(1);
    CHECK_FALSE(game.app->needsDraw());
    CHECK_FALSE(game.app->sleepLimit());
}

TEST_CASE("a frame draws what is in view, however large the maze") {
    const auto shapesFor = [](int side) {
        Game game;
        game.play(writeMaze(generate(generatorKinds().front(), {{side, side}, "view"})));
        game.press("H");
        game.wait(1);
        game.desktop.shapesDrawn = 0;
        game.screen();
        return game.desktop.shapesDrawn;
    };
    CHECK(shapesFor(700) < 2 * shapesFor(100));
}

TEST_CASE("each tip comes once, at its moment, with the player's keys in it") {
    Game game;
    game.play("S.....X\nXXXXX..\nF.....X\n"
              "tip: start Go with {move}\ntip: corridor Hold {run}\ntip: junction Choose\ntip: dead-end "
              "Press {back}\ntip: lost Lost\n");
    CHECK(game.shows("Go with the arrows"));
    for (const auto& [moves, tip] : {std::pair{"RRR", "Go with"},
                                     {"R", "Hold Shift"},
                                     {"RD", "Choose"},
                                     {"R", "Press Backspace"},
                                     {"L", "Press Backspace"},
                                     {"R", "Lost"}}) {
        game.walk(moves);
        CHECK(game.shows(tip));
    }
}

TEST_CASE("a landmark stops a run and lights its surroundings under fog, and is plain floor without") {
    const bool fog = GENERATE(true, false);
    Game game;
    game.play(std::string("S......\nXXXXXX.\nF......\npieces:\n..*....\n.......\n.......\nfog: ") +
              (fog ? "yes" : "no"));
    game.press("Shift+Right");
    CHECK(runOf(game).player() == (fog ? Square{2, 0} : Square{0, 2}));
    if (!fog) return;
    CHECK(game.desktop.sounds.back() == Sound::landmark);
    CHECK(runOf(game).lantern()->sight()[Square{5, 2}] == Sight::lit);
    CHECK(runOf(game).lantern()->sight()[Square{6, 2}] == Sight::unseen);
}

TEST_CASE("a hint marks the level until it is finished") {
    Game game;
    game.play(exampleFile);
    const std::string_view keys =
        GENERATE("H R", "Right R H Backspace Left R", "Shift+H R", "Right R L Esc Backspace R", "E Esc");
    game.press(keys);
    if (GENERATE(false, true)) game.start({.file = game.scratch / "maze.txt"});
    game.walk("RDRDLLDD");
    CHECK(runOf(game).stars() == 1);

    game.press("R");
    game.walk("RDRDLLDD");
    CHECK(runOf(game).stars() == 3);
}

TEST_CASE("a hint that a tip asks for is free") {
    const auto [tip, key, stars] =
        GENERATE(table<std::string, std::string, int>({{"Try {hint}", "H", 3},
                                                       {"Lost? Press H.", "Shift+H", 3},
                                                       {"Try {nudge}", "Shift+H", 3},
                                                       {"Try {nudge}", "H", 1},
                                                       {"Press Home", "H", 1}}));
    Game game;
    game.play(exampleFile + ("tip: start " + tip));
    game.press(key);
    game.walk("RDRDLLDD");
    CHECK(runOf(game).stars() == stars);
}

TEST_CASE("after a loss of focus or a resume, the clock and the rival wait for the next move") {
    Game game;
    game.play(exampleFile + std::string("rival: shortest 2\n"));
    game.walk("R");
    game.wait(1);
    SECTION("a loss of focus") {
        game.send(FocusLost{});
    }
    SECTION("Continue") {
        game.start();
        game.click("Continue");
    }
    game.wait(20);
    CHECK(runOf(game).log().clock == Milliseconds(1000));
    CHECK(runOf(game).rival()->steps() == 2);
    CHECK(game.shows("waits for your next move"));
    game.walk("D");
    game.wait(1);
    CHECK(runOf(game).rival()->steps() == 4);
}

TEST_CASE("a minimised window draws nothing") {
    Game game;
    game.play(exampleFile);
    game.press("H");
    game.send(VisibilityChanged{false});
    game.wait(0.1);
    CHECK_FALSE(game.app->needsDraw());
    game.send(VisibilityChanged{true});
    CHECK(game.app->needsDraw());
}

TEST_CASE("each level keeps its own unfinished run, and opening it resumes") {
    Game game;
    game.play(exampleFile);
    game.walk("RD");
    game.start();
    game.click("Daily maze");
    game.walk(lettersOf(*runOf(game).level().shortest).substr(0, 5));

    game.start({.file = game.scratch / "maze.txt"});
    CHECK(game.shows("R restarts"));
    game.walk("R");
    CHECK(runOf(game).moves() == 3);
    game.start();
    game.click("Daily maze");
    CHECK(runOf(game).moves() == 5);

    game.press("R");
    game.start();
    game.click("Continue");
    CHECK(runOf(game).moves() == 3);
}

TEST_CASE("Continue finds a level whose file has moved") {
    Game game;
    game.start({.file = game.scratch.write("a/b/maze.txt", exampleFile)});
    game.walk("RD");
    const std::string moved = GENERATE(as<std::string>{}, "a/b/renamed.txt", "a/c/maze.txt", "a/maze.txt",
                                       "user/mazes/week/other.txt", "far/far/away.txt");
    game.scratch.write(moved, exampleFile);
    std::filesystem::remove(game.scratch / "a/b/maze.txt");

    game.start();
    game.click("Continue");
    CHECK(runOf(game).moves() == 2);
    CHECK((runOf(game).level().source.file == game.scratch / moved) == !moved.starts_with("far"));
}

TEST_CASE("drawing changes nothing") {
    const auto screenAfter = [](int drawsEachTime) {
        Game game;
        game.play(writeMaze(Maze::open({200, 200})));
        for (const char* keys : {"Shift+Right Down Down +", "H Right", "E + + Down", "L Right"}) {
            game.press(keys);
            game.wait(1);
            for (int draw = 0; draw < drawsEachTime; ++draw) game.app->draw();
        }
        game.press("P");
        const Point start = game.locate("S");
        return std::tuple(game.screen(), start.x, start.y);
    };
    CHECK(screenAfter(0) == screenAfter(3));
}

} // namespace clew::test
