#include "engine/level/weave.hpp"
#include "game/screens/play/win_screen.hpp"
#include "tests/game/campaign.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_puzzles.hpp"
#include "tests/support/true_stages.hpp"

namespace clew::test {
namespace {

const Hint& hintIn(Game& game) {
    return game.top<PlayScreen>().hint();
}

bool hasLaurelFor(Game& game) {
    return game.app->profile().records().hasLaurel(runOf(game).level().fingerprint);
}

} // namespace

TEST_CASE("following the stages wins every campaign puzzle at par, and each sentence is true") {
    for (const ListedLevel& listed : campaignLevelsIn(campaign())) {
        const auto level = prepared(load(listed));
        if (!level->content->isPuzzle() || isWeave(level->details())) continue;
        checkStages(*level->content, level->shortest.value());

        PlaySession session(level, {});
        session.showHint(HintReach::finish);
        while (!session.run().won()) {
            do {
                session.updateHint(0, true);
            } while (session.hint().solving());
            const std::span steps = session.hint().steps();
            REQUIRE_FALSE(steps.empty());
            for (const Move move : Moves(steps.begin(), steps.end()))
                REQUIRE(session.go(move, false).happened);
        }
        CHECK(session.run().moves() == std::ssize(*level->shortest));
    }
}

TEST_CASE("each rung of Shift+H names the cost of the next, and the cost outlives a restart of the game") {
    const auto [presses, words, stars, laurel] = GENERATE(table<const char*, const char*, int, bool>(
        {{"Shift+H", "This can still be won. Shift H again shows your next goal, and costs the laurel", 3,
          true},
         {"Shift+H Shift+H", "Shift H again shows one move, and costs two stars", 3, false},
         {"Shift+H Shift+H Shift+H", "Next: Right", 1, false}}));
    Game game;
    game.play(stallFile);
    game.press(presses);
    CHECK(game.shows(words));
    CHECK(hintIn(game).steps().size() == (stars == 1 ? 1 : 0));
    game.start({.file = game.scratch / "maze.txt"});
    game.walk("RLRRRUUR");
    game.wait(5);
    CHECK(runOf(game).stars() == stars);
    CHECK(hasLaurelFor(game) == laurel);
    CHECK(game.shows("A laurel") == laurel);
}

TEST_CASE("a goal stays until it is reached, and a move puts the ladder back on its free rung") {
    Game game;
    game.play(stallFile);
    game.press("Shift+H Shift+H");
    const Stage goal = *hintIn(game).stage();
    game.press("Space Z");
    CHECK(game.shows(goal.sentence));
    game.press("Shift+H");
    CHECK(game.shows("This can still be won. Shift H again shows your next goal, for free"));
    game.walk(lettersOf(goal.moves));
    CHECK(hintIn(game).stage() == nullptr);
    CHECK_FALSE(runOf(game).log().hinted);
}

TEST_CASE("the goal stays when the one move is followed, and the next press gives the next") {
    Game game;
    game.play(stallFile);
    game.press("Shift+H Shift+H Shift+H Right");
    CHECK(game.shows("Get him stuck"));
    CHECK(hintIn(game).steps().empty());
    game.press("Shift+H");
    CHECK(game.shows("Next: Left"));
}

TEST_CASE("asking in a lost position is free, and so is going back") {
    Game game;
    game.play(stallFile);
    game.walk(GENERATE("RR", "RRR"));
    game.press(GENERATE("H", "Shift+H Shift+H Shift+H"));
    CHECK(game.shows("can no longer be won"));
    game.press("Enter");
    CHECK(hintIn(game).steps().empty());
    game.walk("LRRRUUR");
    CHECK(runOf(game).stars() == 3);
    CHECK(hasLaurelFor(game));
}

TEST_CASE("his reply can be seen by key, mouse and finger, and looking is no move") {
    Game game;
    game.play(stallFile);
    game.walk("RR");
    const Point ahead = game.locate(Square{3, 2});
    SECTION("key") {
        game.send(KeyDown{"Q", "Q"});
        game.press("Right");
        CHECK(game.shows("He would catch you"));
        game.send(KeyUp{"Q"});
    }
    SECTION("mouse") {
        game.send(PointerMoved{ahead});
        CHECK(game.shows("He would catch you"));
        game.send(PointerMoved{{1, 1}});
    }
    SECTION("finger") {
        game.send(PointerDown{.at = ahead, .byTouch = true});
        CHECK_FALSE(game.shows("He would"));
        game.wait(0.6);
        CHECK(game.shows("He would catch you"));
        game.send(PointerUp{ahead});
    }
    CHECK_FALSE(game.shows("He would"));
    CHECK(runOf(game).moves() == 2);
    CHECK_FALSE(runOf(game).log().hinted);
}

TEST_CASE("he looks stuck just when a wait would not move him") {
    Game game;
    game.play(stallFile);
    const Referee referee(*runOf(game).level().content);
    Standing now = referee.first();
    for (const char letter : std::string_view("RLRRRUU")) {
        game.walk({&letter, 1});
        game.wait(2);
        now = referee.play(now, letter).after;
        game.screen();
        CHECK(game.desktop.sprites.contains("minotaur-stuck") == (referee.play(now, 'W').after == now));
    }
}

TEST_CASE("redo plays again a press at a time, also after Continue, until another move is made") {
    Game game;
    game.play("6 2\n0 0\n5 1\n|.____\nL_____\n");
    game.press("Right Shift+Right Z Z");
    game.start({.file = game.scratch / "maze.txt"});
    const char* key = GENERATE("Y", "Ctrl+Y", "Ctrl+Shift+Z");
    game.press(key);
    CHECK(lettersOf(runOf(game).route()) == "R");
    game.press(key);
    CHECK(lettersOf(runOf(game).route()) == "RRRRR");
    game.press("Z Down");
    game.press(key);
    CHECK(game.shows("nothing to redo"));
    CHECK(lettersOf(runOf(game).route()) == "RD");
}

TEST_CASE("a click that goes nowhere says why") {
    const auto [section, target, why] = GENERATE(table<const char*, Square, const char*>(
        {{"pieces:\n.A.a\n....\n....\n", {1, 0}, "That door is shut"},
         {"pieces:\n..Aa\n....\n....\n", {2, 0}, "That door is shut"},
         {"pieces:\n.=./\n....\n....\n", {1, 0}, "That gate is shut"},
         {"pieces:\n.<..\n....\n....\n", {1, 0}, "against an arrow"},
         {"pieces:\n...~\n....\n....\n", {0, 1}, "A wall is in the way"},
         {"title: Plain\n", {0, 1}, "A wall is in the way"},
         {"title: Plain\n", {0, 2}, "no choice to make"}}));
    Game game;
    game.play(std::string("4 3\n0 0\n3 2\nL...\nL...\nL___\n\n") + section);
    game.click(game.locate(target));
    CHECK(game.shows(why));
    CHECK(runOf(game).moves() == 0);
}

TEST_CASE("the win card of a puzzle acts out each stage, and then comes to rest") {
    Game game;
    game.play(stallFile);
    game.walk("RLRRRUUR");
    game.wait(1.2);
    CHECK(game.shows("1/2  Get him stuck"));
    game.wait(20);
    CHECK(game.shows("2/2  Go to F"));
    game.press("PageUp");
    game.wait(20);
    CHECK(game.shows("1/2  Get him stuck"));
}

TEST_CASE("one setting shows or hides the clock and par, but not in a race") {
    const auto [scores, maze, puzzle] =
        GENERATE(table<Scores, const char*, const char*>({{Scores::usual, "Time Par ", "Par "},
                                                          {Scores::always, "Time Par ", "Time Par "},
                                                          {Scores::hidden, "", ""}}));
    Game game;
    game.start();
    game.app->profile().changeSettings([chosen = scores](Settings& settings) { settings.scores = chosen; });
    const auto shownIn = [&](const std::string& level) {
        game.play(level);
        return std::string(game.shows("Time\n") ? "Time " : "") +
               (game.shows("Par\n") || game.shows("Target\n") ? "Par " : "");
    };
    const std::string corridor = "3 1\n0 0\n2 0\nL__\n";
    CHECK(shownIn(corridor) == maze);
    CHECK(shownIn(stallFile) == puzzle);
    CHECK(shownIn(corridor + "\nrival: stack\n") == "Time Par ");
}

} // namespace clew::test
