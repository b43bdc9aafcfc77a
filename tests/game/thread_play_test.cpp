#include "game/screens/play/play_screen.hpp"
#include "game/ui/input/fingers.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

namespace clew::test {
namespace {

constexpr const char* field = "5 3\n0 0\n4 2\n|....\n|....\nL____\n\nthread: 7\n";
/// Walled in at the top right, he can never move.
const std::string penned = "5 3\n0 0\n4 2\n|...L\n|....\nL____\n\nthread: 7\npieces:\n....M\n.....\n.....\n";

std::string routeSoFar(Game& game) {
    return lettersOf(runOf(game).route());
}

} // namespace

TEST_CASE("a click on the thread, a drag back along it or a run winds in, and one undo takes that back") {
    Game game;
    game.play(GENERATE(as<std::string>{}, field, penned));
    game.walk("RRDR");
    const std::vector<Point> back{game.locate(Square{3, 1}), game.locate(Square{2, 1}),
                                  game.locate(Square{2, 0}), game.locate(Square{1, 0}),
                                  game.locate(Square{0, 0})};
    SECTION("a click") {
        game.click(back.back());
    }
    SECTION("a drag") {
        game.drag(back);
    }
    SECTION("a finger") {
        Fingers fingers;
        const auto send = [&](const std::vector<Input>& inputs) {
            for (const Input& input : inputs) game.send(input);
        };
        send(fingers.press(1, back.front()));
        for (const Point point : back) send(fingers.move(1, point));
        send(fingers.lift(1));
    }
    SECTION("a run") {
        game.press("Shift+Left");
    }
    CHECK(routeSoFar(game) == "RRDRLULL");
    game.press("Backspace");
    CHECK(routeSoFar(game) == "RRDR");
}

TEST_CASE("winding in stops when the Minotaur moves, and never has the ball caught") {
    Random random("winding");
    int stoppedByHim = 0;
    int stoppedShort = 0;
    for (int round = 0; round < 300; ++round) {
        Level level{withSealedFinish(scattered({6, 5}, Style::walls, 25, random)), {.threadLinks = 8}};
        level.details.pieces[{1 + random.below(4), 1 + random.below(3)}] = Piece::minotaur;
        PlaySession session(prepared({shared(level)}), {});
        for (int turn = 0; turn < 12; ++turn) {
            session.go(random.oneOf(Sides::all()), false);
            if (session.run().caught()) session.undo();
        }
        const std::size_t before = session.run().positions().size();
        const Motion motion = session.windInTo(level.maze.start());
        const std::span wound = session.run().positions().subspan(before - 1);
        REQUIRE_FALSE(session.run().caught());
        for (std::size_t i = 1; i + 1 < wound.size(); ++i) REQUIRE(wound[i].minotaur == wound[0].minotaur);
        const bool heMoved = wound.back().minotaur != wound.front().minotaur;
        REQUIRE((heMoved || motion.wouldBeCaught || session.run().player() == level.maze.start()));
        stoppedByHim += int{heMoved};
        stoppedShort += int{motion.wouldBeCaught};
    }
    CHECK((stoppedByHim > 10 && stoppedShort > 10));
}

TEST_CASE("a click on the ball still waits, and the thread twangs, tugs and snips") {
    Game game;
    game.play(penned);
    game.click(game.locate(Square{0, 0}));
    CHECK(routeSoFar(game) == "W");
    game.walk("RDLU");
    CHECK(game.desktop.sounds.back() == Sound::twang);
    game.walk("DRRRU");
    CHECK(routeSoFar(game) == "WRDLDRRR");
    CHECK(std::ranges::count(game.desktop.sounds, Sound::tug) == 1);

    game.play(field + std::string("pieces:\n.1...\n.....\n1....\n"));
    game.walk("R");
    CHECK(game.desktop.sounds.back() == Sound::snip);
}

TEST_CASE(
    "a run on a thread goes on after a restart of the game, and the hint and the help know the thread") {
    Game game;
    game.play(field + std::string("pieces:\n.....\n.....\no....\n"));
    game.walk("RRRRDD");
    CHECK(game.shows("F is shut"));
    game.start();
    game.click("Continue");
    CHECK(runOf(game).position().thread.links() == 5);
    game.press("H");
    CHECK(game.top<PlayScreen>().hint().finding() == Hint::Finding::canWin);
    game.press("F1");
    CHECK(game.shows("The thread\n"));
    CHECK(game.shows("Pegs\n"));
}

} // namespace clew::test
