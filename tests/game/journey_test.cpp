#include "engine/formats/catalogue.hpp"
#include "game/screens/ending/ending_screen.hpp"
#include "game/screens/map/map_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/game/campaign.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/example.hpp"

#include <fmt/format.h>

namespace clew::test {
namespace {

void winAndSeeCard(Game& game) {
    game.walk(lettersOf(*runOf(game).level().shortest));
    game.wait(3);
}

} // namespace

TEST_CASE("from the first start, the second key rolls the ball") {
    Game game;
    game.start();
    game.press("Enter Right");
    CHECK(runOf(game).moves() == 1);
}

TEST_CASE("only a first finish with no help earns a laurel, and later finishes leave it as it is") {
    Game game;
    const bool helped = GENERATE(false, true);
    game.play(smallFile);
    if (helped) game.press("H");
    winAndSeeCard(game);
    CHECK(game.shows("A laurel") == !helped);

    game.play(smallFile);
    if (!helped) game.press("H");
    winAndSeeCard(game);
    CHECK_FALSE(game.shows("A laurel"));
    game.play(smallFile);
    CHECK(game.app->profile().records().hasLaurel(runOf(game).level().fingerprint) == !helped);
}

TEST_CASE("a chapter ends when its last open level is won, and the campaign has a finale") {
    Game game;
    game.folders.assets = game.scratch / "assets";
    game.scratch.write("assets/levels/1/a.txt", smallFile);
    game.scratch.write("assets/levels/1/b.txt", exampleFile);
    game.scratch.write("assets/levels/1/chapter.json", R"({"ending":"That was one."})");
    game.scratch.write("assets/levels/2/c.txt", writeMaze(Maze::open({3, 3})));
    game.start();
    game.press("Down Enter Right Enter");
    winAndSeeCard(game);
    game.press("Enter");
    CHECK(game.shows("1 of 2 levels finished"));
    game.click("Play what is left");
    winAndSeeCard(game);
    game.press("Enter");
    CHECK(game.shows("Chapter complete"));
    CHECK(game.shows("That was one."));
    game.click("Next chapter");
    winAndSeeCard(game);
    game.press("Enter");
    game.click("Finale");
    CHECK(game.shows("The road is finished"));
    game.wait(4);
    game.finishWrites();
    CHECK_FALSE(game.app->sleepLimit());

    game.press("Esc E"); // the map shows an ending again
    CHECK(game.isOnTop<EndingScreen>());
    game.start();
    CHECK(game.shows("9 of 9\n3\n"));
}

TEST_CASE("Play and Next follow the road, and the finale waits for all of it") {
    Game game;
    game.folders.assets = game.scratch / "assets";
    int columns = 2;
    for (const std::string name : {"1/a", "1/extra", "1/b", "2/side", "3/c", "3/deep"})
        game.scratch.write("assets/levels/" + name + ".txt",
                           writeLevel({Maze::open({++columns, 1}), {.title = name}}));
    game.scratch.write(
        "assets/levels/1/chapter.json",
        R"({"levels": [{"file": "a.txt"}, {"file": "extra.txt", "optional": true}, {"file": "b.txt"}]})");
    game.scratch.write("assets/levels/2/chapter.json", R"({"side": true})");
    game.scratch.write("assets/levels/3/chapter.json",
                       R"({"levels": [{"file": "c.txt"}, {"file": "deep.txt", "optional": true}]})");
    const auto winAndGoOn = [&](const std::string& title) {
        REQUIRE(game.app->title() == title + " - Clew");
        CHECK_FALSE(game.shows("Edit\n"));
        winAndSeeCard(game);
        game.press("Enter");
    };
    game.start();
    game.press("Down Enter PageDown PageDown Enter");
    winAndGoOn("3/c");
    CHECK(game.shows("The finale waits"));
    CHECK_FALSE(game.shows("Finale\n"));
    game.click("Play what is left");
    winAndGoOn("1/a");
    game.start();
    game.press("Enter");
    winAndGoOn("1/b");
    CHECK(game.shows("Chapter complete"));
    CHECK(game.shows("Side road"));
    game.click("Finale");
    CHECK(game.shows("The road is finished"));
}

TEST_CASE("the map veils the boards that lie well ahead, and they open all the same") {
    Game game;
    game.start();
    game.click("Map");
    CHECK_FALSE(game.shows("?\n"));
    game.click("3");
    game.wait(2);
    CHECK(game.shows("Side road: Shapes"));
    CHECK(game.shows("?\n"));
    game.press("Enter");
    CHECK(game.isOnTop<PlayScreen>());
}

TEST_CASE("the map works with 500 levels in a folder, and draws only those in view") {
    Game game;
    for (int number = 1; number <= 500; ++number)
        game.scratch.write(fmt::format("many/m{}.txt", number),
                           smallFile + fmt::format("title: No. {}\n", number));
    game.start({.file = game.scratch / "many"});
    game.press("End");
    game.wait(1);
    CHECK(game.shows("500  No. 500"));
    CHECK(game.desktop.labels.size() < 50);
    game.press("Home PageDown PageDown Down Enter");
    CHECK(game.app->title() == "No. 30 - Clew");

    game.start({.file = game.scratch / "many"});
    game.send(WheelTurned{{600, 400}, -100});
    game.wait(1);
    const std::string inView = game.screen();
    CHECK_FALSE(has(inView, "No. 1\n"));
    game.press("Enter");
    CHECK(has(inView, runOf(game).level().title() + '\n'));
}

TEST_CASE("every stop of the map has a place of its own, and the arrows reach it") {
    const std::vector<std::size_t> levels{8, 10, 0, 1, 23};
    const Rect view{0, 0, GENERATE(390.0, 800.0, 1920.0), 600};
    const MapLayout layout(view, levels);
    const std::vector<MapStop> stops = layout.stopsBetween(0, layout.height());
    REQUIRE(stops.size() == 43);
    for (std::size_t i = 1; i < stops.size(); ++i) {
        CHECK(layout.along(stops[i - 1], 1) == stops[i]);
        CHECK(layout.along(stops[i], -1) == stops[i - 1]);
        const Rect box = layout.boxOf(stops[i]);
        CHECK((box.x >= 0 && box.right() <= view.width));
        CHECK(std::ranges::count_if(stops, [&](MapStop other) {
                  return !layout.boxOf(other).inset(1).within(box).empty();
              }) == 1);
        if (box.y < layout.boxOf(stops.back()).y) CHECK(layout.boxOf(layout.across(stops[i], 1)).y > box.y);
    }
}

TEST_CASE("a route that draws a picture is shown off, and stays on the level's card") {
    Game game;
    const ListedLevel cat = campaign().at(2).levels.at(3);
    game.start({.file = cat.source.file});
    LevelCards cards(game.app->profile());
    while (cards.read({&cat, 1})) {
    }
    CHECK(cards.pictureOf(cat) == nullptr);
    winAndSeeCard(game);
    CHECK(game.shows("Look what your route has drawn"));
    cards.forget();
    while (cards.read({&cat, 1})) {
    }
    CHECK(cards.pictureOf(cat) != nullptr);
}

TEST_CASE("a level that came by link goes on after its tab has closed, with no word of a lost file") {
    Game game;
    game.folders.assets = game.scratch / "assets";
    game.start();
    game.send(LinkOpened{smallFile});
    game.walk("RD");
    game.app.reset();
    std::filesystem::remove_all(game.folders.inbox);
    game.start();
    game.click("Continue");
    CHECK(runOf(game).moves() == 2);
    CHECK_FALSE(game.shows("Its file has gone"));
}

} // namespace clew::test
