#include "game/screens/play/play_screen.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {
namespace {

/// Four columns and three rows with no walls inside. S is at the top left, and F at the bottom right.
std::string openYard(std::string_view pieces, int links) {
    return "4 3\n0 0\n3 2\n|...\n|...\nL___\n\n" +
           (links > 0 ? "thread: " + std::to_string(links) + "\n" : "") + "pieces:\n" + std::string(pieces);
}

const PlayAnimation& shownIn(Game& game) {
    return game.top<PlayScreen>().animation();
}

std::size_t spritesNamed(Game& game, const std::string& name) {
    game.wait(1.5);
    game.screen();
    return game.desktop.sprites.count(name);
}

int endsOfWool(const Run& run) {
    int ends = 0;
    for (const Square square : everySquare(run.maze().size()))
        ends += int{run.trail().sides(square).count() == 1};
    return ends;
}

} // namespace

TEST_CASE("the thread that is shown comes to rest as the rules have it, however quick the keys are") {
    Game game;
    game.play(openYard("..1.\n.+..\n1...\n", 4));
    const Seconds pause = GENERATE(0.0, 0.05, 1.0);
    for (const char* keys : {"Right Down", "Backspace", "Right", "Backspace Backspace", "Down Right Left Up",
                             "Down Right Right Up Up", "R"}) {
        INFO(keys);
        game.press(keys);
        game.wait(pause);
        game.press("Down Backspace");
        game.wait(1.5);
        const Run& run = runOf(game);
        CHECK(shownIn(game).thread().squares() == run.playable().threadOf(run.position()).squares);
        CHECK_FALSE(shownIn(game).moving());
    }
}

TEST_CASE("the ball shrinks and the links are counted down, and both come back as it winds in") {
    Game game;
    game.play(openYard("....\n....\n....\n", 3));
    const auto ballWidth = [&] {
        REQUIRE(spritesNamed(game, "ball") == 1);
        return game.desktop.sprites.find("ball")->second.width;
    };
    const double full = ballWidth();
    CHECK(game.shows("3 left"));
    game.walk("RRR");
    CHECK(ballWidth() < 0.7 * full);
    CHECK(game.shows("0 left"));
    CHECK(shownIn(game).thread().inReach() == std::set<Square>{{3, 0}});
    game.walk("LLL");
    CHECK(ballWidth() == full);
}

TEST_CASE("a step into the thread twangs it, unless motion is reduced") {
    Game game;
    game.play(openYard("....\n....\n....\n", 6));
    const bool reduced = GENERATE(false, true);
    game.app->profile().changeSettings([&](Settings& settings) { settings.reducedMotion = reduced; });
    game.walk("RDL");
    game.wait(1.5);
    game.press("Up");
    CHECK(shownIn(game).thread().moving() == !reduced);
    CHECK(shownIn(game).thread().pose({}).plucked == Square{0, 0});
}

TEST_CASE("pegs light as the thread takes them, and F is caged until it has them all") {
    Game game;
    game.play(openYard(".oo.\n....\n....\n", 6));
    CHECK(spritesNamed(game, "finish-cage") == 1);
    game.walk("R");
    CHECK(spritesNamed(game, "peg-lit") == 1);
    game.walk("R");
    CHECK(spritesNamed(game, "peg-lit") == 2);
    CHECK(spritesNamed(game, "finish-cage") == 0);
    game.walk("L");
    CHECK(spritesNamed(game, "finish-cage") == 1);
}

TEST_CASE("the Minotaur paws at the thread that stops him, and notices when it goes") {
    Game game;
    game.play("6 2\n1 0\n0 1\n|.____\nL__L__\n\nthread: 6\npieces:\n.....M\n..11..\n");
    const bool reduced = GENERATE(false, true);
    game.app->profile().changeSettings([&](Settings& settings) { settings.reducedMotion = reduced; });
    game.walk("D");
    game.press("Space");
    CHECK(spritesNamed(game, "hoof") == 2);
    CHECK(shownIn(game).minotaur().pawsTowards() == Direction::left);
    CHECK_FALSE(shownIn(game).minotaur().hasNoticed());
    game.walk("R");
    CHECK(spritesNamed(game, "hoof") == 0);
    CHECK(shownIn(game).minotaur().hasNoticed());
}

TEST_CASE("the Minotaur does not hide the gate that he stands on") {
    Game game;
    game.play("5 2\n0 0\n0 1\n||___\nL____\n\npieces:\n.-.M.\n..../\n");
    game.press("Space");
    REQUIRE(runOf(game).minotaur() == Square{1, 0});
    CHECK(spritesNamed(game, "gate-open") == 2);
}

TEST_CASE("the loose wool has only two ends, after going back, a portal and an undo") {
    Game game;
    game.play(openYard("....\n..1.\n1...\n", 0));
    game.walk("RRLD");
    CHECK(endsOfWool(runOf(game)) == 2);
    CHECK(runOf(game).trail().sides({2, 0}).empty());
    game.walk("RR");
    CHECK(endsOfWool(runOf(game)) == 2);
    CHECK(runOf(game).trail().sides({0, 0}).empty());
    game.press("Backspace Backspace Backspace Backspace");
    CHECK(endsOfWool(runOf(game)) == 2);
    CHECK(runOf(game).trail().sides({1, 0}) == Sides().with(Direction::left).with(Direction::right));
}

} // namespace clew::test
