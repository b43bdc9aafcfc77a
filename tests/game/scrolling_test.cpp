#include "game/screens/lab/lab_screen.hpp"
#include "game/screens/map/map_screen.hpp"
#include "game/storage/library/chapter_list.hpp"
#include "game/system/files.hpp"
#include "game/ui/widgets/dialog.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

#include <fmt/format.h>
#include <sstream>

namespace clew::test {
namespace {

void startWithLargeText(Game& game, PixelRect window, const Launch& launch = {}) {
    game.desktop.window = window;
    game.start(launch);
    game.app->profile().changeSettings([](Settings& settings) { settings.textSize = 150; });
    game.send(TouchExpected{});
}

/// A form of twenty buttons, which note their numbers when they are pressed.
void openLongForm(Game& game, std::vector<int>& pressed) {
    DialogSpec spec{.title = "A long form", .choices = {{"Done"}, {"Cancel"}}};
    for (int i = 0; i < 20; ++i) {
        spec.rows.push_back({.label = "Row",
                             .value = [i] { return fmt::format("Button {}.", i); },
                             .press = [&pressed, i] { pressed.push_back(i); }});
    }
    game.app->stack().open<Dialog>(spec);
    game.screen();
}

} // namespace

TEST_CASE("a tall dialog scrolls by a finger, the wheel and the focus") {
    Game game;
    startWithLargeText(game, {0, 0, 390, 844});
    std::vector<int> pressed;
    openLongForm(game, pressed);
    REQUIRE_FALSE(game.shows("Button 19."));

    SECTION("a drag presses nothing, and leaves the focus") {
        const Point from = game.locate("Button 5.");
        game.slide({from, from - Point{0, 100}, from - Point{0, 200}, from - Point{0, 200}});
        CHECK(game.locate("Button 5.").y == Approx(from.y - 200).margin(1));
        CHECK(pressed.empty());
        game.press("Enter");
        CHECK(pressed == std::vector{0});
    }
    SECTION("a flick glides on") {
        game.slide({{200, 600}, {200, 560}, {200, 400}});
        game.wait(1);
        CHECK(game.shows("Button 19."));
    }
    SECTION("the wheel") {
        game.send(WheelTurned{{}, -30});
        CHECK(game.shows("Button 19."));
        CHECK(game.shows("Done"));
    }
    SECTION("Down reaches every row in turn, in sight") {
        for (int i = 0; i < 20; ++i) {
            CHECK(game.shows(fmt::format("Button {}.", i)));
            game.press("Enter Down");
            CHECK(pressed.back() == i);
        }
        game.press("Right Enter");
        CHECK_FALSE(game.isOnTop<Dialog>());
    }
}

TEST_CASE("what is scrolled out of sight takes neither a press nor the focus") {
    Game game;
    startWithLargeText(game, {0, 0, 390, 844});
    std::vector<int> pressed;
    openLongForm(game, pressed);
    game.send(WheelTurned{{}, -2});
    const double buttons = game.locate("Done").y;
    for (const double y : {2.0, 12.0, 20.0, buttons - 32, buttons + 30, 842.0}) game.slide({{300, y}});
    CHECK(pressed.empty());
    game.press("Enter");
    CHECK(pressed == std::vector{0});
}

TEST_CASE("the field being typed in stays in view above a phone's keyboard") {
    Game game;
    const auto [window, left] = GENERATE(
        table<PixelRect, int>({{{0, 0, 390, 844}, 400}, {{0, 0, 844, 390}, 150}, {{0, 0, 1366, 1024}, 400}}));
    CAPTURE(window.width);
    game.scratch.write("user/mazes/week/one.txt", smallFile);
    SECTION("a dialog") {
        startWithLargeText(game, window);
        game.tap("Free play");
        game.tap("Enter a code");
    }
    SECTION("the list of files") {
        startWithLargeText(game, window);
        game.tap("Open a file");
    }
    SECTION("a chapter's last text") {
        startWithLargeText(game, window, {.file = game.folders.myMazes() / "week"});
        game.tap("Arrange");
        if (game.shows("Details")) game.tap("Details");
        game.press(game.shows("New level") ? "Shift+Tab" : "Tab Tab Tab");
    }
    game.desktop.window.height = left;
    game.send(WindowChanged{});
    game.type("Here I am");
    game.screen();
    const auto typed = std::ranges::find(game.desktop.labels, "Here I am", &Label::text);
    REQUIRE(typed != game.desktop.labels.end());
    const std::optional<PixelRect> field = game.app->stack().typingBox();
    REQUIRE(field);
    CHECK((field->y >= 0 && field->y + field->height <= left));
    CHECK(field->height >= 43);
}

TEST_CASE("a chapter is arranged by touch on a phone") {
    Game game;
    for (int i = 10; i < 30; ++i)
        game.scratch.write(fmt::format("user/mazes/week/{}.txt", i),
                           fmt::format("{}title: Level {}\n", smallFile, i));
    const std::filesystem::path week = game.folders.myMazes() / "week";
    startWithLargeText(game, GENERATE(PixelRect{0, 0, 390, 844}, PixelRect{0, 0, 844, 390}), {.file = week});
    game.tap("Arrange");
    const Point row = game.locate("Level 13");
    game.slide({row, row - Point{0, 2000}});
    game.tap("Level 29");
    // Earlier, later and the menu are three equal buttons, as wide together as the two below them.
    const Point menu = game.locate("…");
    const double pitch = (game.locate("New level").x - game.locate("Done").x) * 2 / 3;
    game.slide({menu - Point{2 * pitch, 0}});
    game.tap("Details");
    game.type("My week");
    game.tap("Done");
    const ChapterList list = readChapterList(week);
    REQUIRE(list.entries.size() == 20);
    CHECK(list.entries.back().file == "28.txt");
    CHECK(list.title == "My week");
}

TEST_CASE("on a phone, the map's Chapters leads to a chapter") {
    Game game;
    startWithLargeText(game, GENERATE(PixelRect{0, 0, 390, 844}, PixelRect{0, 0, 844, 390}));
    game.tap("Map");
    game.tap("Chapters");
    game.tap("My mazes");
    game.wait(1);
    CHECK(game.shows("Design a level"));
}

TEST_CASE("the Lab shows the algorithm in a dialog where it has no room beside the maze") {
    Game game;
    startWithLargeText(game, {0, 0, 390, 844}, {.lab = true});
    const std::string firstLine(game.top<LabScreen>().panes().front().pseudocode().front());
    game.tap("More");
    game.tap("Algorithm");
    CHECK(game.shows("1. " + firstLine.substr(0, 10)));
}

TEST_CASE("About has the version, and every word of the font's licence") {
    Game game;
    game.start();
    game.click("About");
    CHECK_THAT(game.screen(), Catch::Matches(R"([\s\S]*Clew \d+\.\d+\.\d+\n[\s\S]*)"));
    const std::filesystem::path file = game.folders.assets / "fonts/LICENSE";
    if (!std::filesystem::exists(file)) {
        CHECK(game.shows("no licence file"));
        return;
    }
    std::string read;
    for (std::string page; page != game.screen(); game.press("PageDown")) read += page = game.screen();
    std::istringstream licence(readFile(file));
    for (std::string word; licence >> word;) {
        CAPTURE(word);
        CHECK(has(read, word));
    }
}

} // namespace clew::test
