#include "engine/formats/catalogue.hpp"
#include "game/model/play/steering.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"
#include "tests/support/sample_puzzles.hpp"

namespace clew::test {
namespace {

/// A corridor with three bends, a fork at (4, 2), and F beyond it.
const std::string bendsFile = R"(+-+-+-+-+-+-+
|S    | | | |
+-+-+ +-+-+-+
| | | | | | |
+-+-+ +-+ +-+
| | |       |
+-+-+-+-+-+ +
| | | | | |F|
+-+-+-+-+-+-+
)";

std::string movesSoFar(Game& game) {
    return lettersOf(runOf(game).route());
}

} // namespace

TEST_CASE("undo takes back a whole run, also after the game is started again") {
    Game game;
    game.play(bendsFile);
    game.press("Right Shift+Right Right");
    CHECK(movesSoFar(game) == "RRDDRRR");
    game.play(bendsFile);
    game.press("Z");
    CHECK(movesSoFar(game) == "RRDDRR");
    game.press("Z");
    CHECK(movesSoFar(game) == "R");
}

TEST_CASE("a click goes round corners but past no choice, and a drag back winds the thread in") {
    Game game;
    game.play(bendsFile);
    game.click(game.locate(Square{4, 1}));
    game.click(game.locate(Square{0, 2}));
    CHECK(movesSoFar(game).empty());
    game.click(game.locate(Square{4, 2}));
    CHECK(movesSoFar(game) == "RRDDRR");

    game.drag({game.locate(Square{4, 2}), game.locate(Square{2, 2}), game.locate(Square{2, 1})});
    CHECK(movesSoFar(game) == "RRD");
    CHECK(runOf(game).trail().sides({2, 2}).empty());
    game.drag({game.locate(Square{2, 1}), game.locate(Square{2, 2}), game.locate(Square{5, 2})});
    CHECK(movesSoFar(game) == "RRDDRRR");
}

TEST_CASE("a drag back from a key is a move, and does not give the key up") {
    Game game;
    Level level{Maze::open({5, 1})};
    level.details.pieces[{2, 0}] = Piece::keyA;
    game.play(writeLevel(level));
    game.walk("RR");
    game.drag({game.locate(Square{2, 0}), game.locate(Square{1, 0})});
    CHECK(movesSoFar(game) == "RRL");
    CHECK(runOf(game).position().switches.has(Switch::keyA));
}

TEST_CASE("in fog a click goes only where the player has seen the way") {
    Game game;
    game.play(writeLevel({readMaze(bendsFile).maze, {.challenge = {.fog = true}}}));
    game.click(game.locate(Square{4, 2}));
    CHECK(movesSoFar(game).empty());
    game.click(game.locate(Square{2, 1}));
    CHECK(movesSoFar(game) == "RRD");
}

TEST_CASE("a click's route is open all the way, and passes no fork unless it is straight or on open floor") {
    Random random("clicks");
    int bent = 0;
    for (int round = 0; round < 3000; ++round) {
        const Maze maze = generate(generatorKinds().front(), {{6, 5}, std::to_string(round % 40), 0.5});
        const Square from = anySquare(maze.size(), random);
        const Square to = anySquare(maze.size(), random);
        const std::optional<Moves> route = routeWithoutChoice({maze}, from, to, [](Square) { return true; });
        Square here = from;
        bool passesFork = false;
        for (const Direction move : routeOf(route.value_or(Moves{}))) {
            REQUIRE(maze.isOpen(here, move));
            passesFork = passesFork || (here != from && maze.sides(here).count() > 2);
            here = next(here, move);
        }
        if (!route) continue;
        REQUIRE(here == to);
        if (passesFork) REQUIRE(std::ssize(*route) == gridDistance(from, to));
        bent += int{std::ssize(*route) > gridDistance(from, to)};
    }
    CHECK(bent > 20);
}

TEST_CASE("running crosses a room, and stops in line with a door and with F") {
    Game game;
    game.play(R"(+-+-+-+-+-+-+-+
|S            |
+-+-+ + + + + +
| | |         |
+-+-+ + + + + +
| | |    F    |
+-+-+ + + + + +
|             |
+-+-+ + + + + +
| | |         |
+-+-+-+-+-+-+-+
)");
    game.press("Shift+Right");
    CHECK(runOf(game).player() == Square{2, 0});
    game.press("Shift+Right");
    CHECK(runOf(game).player() == Square{4, 0});
    game.press("Shift+Right");
    CHECK(runOf(game).player() == Square{6, 0});
    game.press("Shift+Left Shift+Left Shift+Down Shift+Down");
    CHECK(runOf(game).player() == Square{2, 3});
}

TEST_CASE("with running as the default, Shift takes one step") {
    Game game;
    game.play(bendsFile);
    game.app->profile().changeSettings([](Settings& settings) { settings.runsByDefault = true; });
    game.press("Shift+Right");
    CHECK(movesSoFar(game) == "R");
    game.press("Right");
    CHECK(movesSoFar(game) == "RRDDRR");
}

TEST_CASE("a slip onto E or L in mid-run asks first, and spoils nothing") {
    Game game;
    game.play(bendsFile);
    game.press("Right");
    game.press(GENERATE("E Enter", "L Esc", "E Space", "L L Enter"));
    CHECK(game.isOnTop<PlayScreen>());
    CHECK_FALSE(runOf(game).log().hinted);
}

TEST_CASE("Restart is on the screen after a loss, in the smallest window and under a notice") {
    Game game;
    game.desktop.window = {0, 0, 800, 600};
    game.play(stallFile);
    game.app->profile().changeSettings([](Settings& settings) { settings.textSize = 150; });
    game.press("Right R Right Right Right");
    REQUIRE(runOf(game).caught());
    game.click("Restart");
    CHECK_FALSE(runOf(game).begun());
}

} // namespace clew::test
