#include "engine/formats/catalogue.hpp"
#include "game/storage/library/chapter_list.hpp"
#include "game/system/folder_listing.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"

#include <fmt/format.h>

namespace clew::test {

TEST_CASE("a folder plays as a chapter, from the command line or a drop, and can join the library") {
    Game game;
    game.scratch.write("week/maze10.txt", exampleFile);
    game.scratch.write("week/maze2.txt", smallFile + std::string("title: Warm-up\n"));
    const bool dropped = GENERATE(false, true);
    game.start({.file = dropped ? "" : game.scratch / "week/"});
    if (dropped) game.send(FileDropped{game.scratch / "week"});

    game.press("Enter");
    game.walk("RDRU");
    game.press("Enter");
    CHECK(game.shows("maze10.txt\nweek · level 2 of 2"));
    game.walk("RDRDLLDD");
    game.press("Enter");
    CHECK(game.shows("Chapter complete"));
    game.press("Enter");
    CHECK(game.shows("6 of 6"));
    CHECK_FALSE(isThere(game.folders.myMazes() / "week"));

    game.click("Add to library");
    std::filesystem::remove_all(game.scratch / "week");
    game.start();
    game.press("Down Enter PageUp");
    game.wait(1);
    CHECK(game.shows("1  Warm-up"));
    CHECK(game.shows("6 of 6"));
}

TEST_CASE("a folder with no mazes says so") {
    Game game;
    game.scratch.write("empty/notes.md", "Nothing here");
    game.start({.file = game.scratch / "empty"});
    CHECK(game.shows("no maze files"));
}

TEST_CASE("a designer makes a chapter, saves levels into it and orders them") {
    Game game;
    game.start();
    game.press("Down Enter N");
    game.type("Week 1: stacks");
    game.press("Enter Enter T");
    game.type("Zebra");
    game.press("Enter Ctrl+S Ctrl+N Enter T");
    game.type("Aardvark");
    game.press("Enter Ctrl+K Enter");
    CHECK(game.shows("Saved aardvark.txt in Week 1: stacks"));
    game.press("Esc");
    CHECK(game.shows("1  Zebra"));
    CHECK(game.shows("2  Aardvark"));

    game.press("A Shift+Down Up Up Up Up");
    game.type("Animals");
    game.press("Enter");
    game.start();
    game.press("Down Enter PageUp");
    game.wait(1);
    CHECK(game.shows("Animals"));
    CHECK(game.shows("1  Aardvark"));
}

TEST_CASE(
    "ordering a chapter keeps all else that its list says, and never replaces one that cannot be read") {
    Game game;
    game.scratch.write("user/mazes/week/a.txt", smallFile);
    game.scratch.write("user/mazes/week/b.txt", exampleFile);
    const std::filesystem::path list = game.scratch.write(
        "user/mazes/week/chapter.json",
        R"({"teacher":"T","levels":[{"file":"a.txt","fog":true},{"file":"gone.txt"},{"file":"a.txt","title":"By day"}]})");
    game.start();
    game.press("Down Enter Enter PageUp A Shift+Down Shift+Down Enter");
    const ChapterList after = readChapterList(list.parent_path());
    REQUIRE(after.entries.size() == 3);
    CHECK(after.entries[0].details.title == "By day");
    CHECK(after.entries[1].file == "b.txt");
    CHECK(after.entries[2].details.challenge.fog);
    CHECK(after.mistakes.size() == 2); // the unknown key and the missing file are still there

    game.scratch.write(list, "{\"levels\": [");
    game.start();
    game.press("Down Enter Enter PageUp A Shift+Down");
    CHECK(game.shows("Not saved"));
    CHECK(readFile(list) == "{\"levels\": [");
}

TEST_CASE("a line in a level's file wins over its chapter's list, whose sound part outlives a mistake") {
    Game game;
    game.scratch.write("week/a.txt", smallFile + std::string("fog: no\nrival: none\n"));
    game.scratch.write("week/chapter.json",
                       R"({"levels":[{"file":"a.txt","title":"Listed","fog":true,"target":7,
                                                "rival":{"solver":"stack"},"colour":"red"}]})");
    game.start({.file = game.scratch / GENERATE("week", "week/a.txt")});
    CHECK(game.shows("unknown key \"colour\""));
    game.press("Enter Enter");
    CHECK(runOf(game).level().details() == Details{.title = "Listed", .challenge = {.target = 7}});
}

TEST_CASE("a level with no preview still shows its stars") {
    Game game;
    SECTION("because it reads in two ways") {
        game.scratch.write("week/seven.txt", "3 3\n2 0\n0 2\n__7\n**|\n**|\n");
        game.start({.file = game.scratch / "week"});
        game.press("Enter Enter");
        game.walk("LLDD");
    }
    SECTION("because it is large") {
        Maze maze = Maze::open({1100, 1100});
        maze.setFinish({1, 0});
        game.scratch.write("week/large.txt", writeMaze(maze));
        game.start({.file = game.scratch / "week"});
        game.press("Enter Right");
    }
    game.press("Esc");
    CHECK(game.shows(isThere(game.scratch / "week/seven.txt") ? "Reads in two ways" : "No preview"));
    CHECK(game.shows("3 of 3"));
}

TEST_CASE("stars follow the level's present rules") {
    Game game;
    const auto starsWith = [&](const std::string& challenge) {
        game.scratch.write("week/race.txt", exampleFile + challenge);
        game.start({.file = game.scratch / "week"});
        return game.screen();
    };
    starsWith("rival: shortest 1\ntarget: 10\n");
    game.press("Enter Right");
    game.wait(5);
    game.walk("RLDRDLLDD");

    CHECK(has(starsWith("rival: shortest 1\ntarget: 10\n"), "3 of 3"));
    CHECK(has(starsWith("rival: shortest 1\ntarget: 8\n"), "2 of 3"));
    CHECK(has(starsWith("rival: shortest 50\ntarget: 10\n"), "1 of 3"));
    CHECK(has(starsWith("title: Renamed\nrival: shortest 1\ntarget: 10\n"), "3 of 3"));
}

TEST_CASE("a landmark outside the maze and a target below par are reported as the level opens") {
    Game game;
    game.scratch.write("week/a.txt", smallFile);
    game.scratch.write("week/chapter.json",
                       R"({"levels":[{"file":"a.txt","target":3,"landmarks":[[1,1],[3,0]]}]})");
    game.start({.file = game.scratch / "week/a.txt"});
    CHECK(game.shows("[3, 0] is outside"));
    CHECK(game.shows("below par, which is 4"));
}

TEST_CASE("a broken or ambiguous file says so on its card, and holds up neither Next nor the ending") {
    Game game;
    game.scratch.write("week/1.txt", smallFile);
    game.scratch.write("week/2.txt", "3 2\n0 0\n2 0\nL?|\nL__\n");
    game.scratch.write("week/3.txt", "3 3\n2 0\n0 2\n__7\n**|\n**|\n");
    game.scratch.write("week/4.txt", exampleFile);
    game.scratch.write("week/5.txt", "");
    game.start({.file = game.scratch / "week"});
    for (const char* words : {"Cannot be read", "line 4, column 2", "Reads in two ways"})
        CHECK(game.shows(words));
    game.press("Enter");
    game.walk("RDRU");
    game.press("Enter");
    CHECK(game.shows("Skipped 2.txt, 3.txt"));
    game.walk("RDRDLLDD");
    game.press("Enter");
    game.click("Play what is left");
    game.press("Enter");
    game.walk("LLDD");
    game.press("Enter");
    CHECK(game.shows("Chapter complete"));
}

TEST_CASE("a book offers to go on without a file that cannot be read") {
    Game game;
    game.desktop.asBrowser.emplace();
    game.scratch.write("week/good.txt", smallFile);
    game.scratch.write("week/bad.txt", "3 2\n0 0\n2 0\nL?|\nL__\n");
    game.start({.file = game.scratch / "week"});
    game.press("B");
    CHECK(game.shows("bad.txt: line 4"));
    game.click("Go on without it");
    game.click("Print");
    CHECK(game.desktop.asBrowser->printed == 1);
}

TEST_CASE("a card that has no room for its whole problem says so, and opening it shows the rest") {
    Game game;
    game.desktop.window = GENERATE(PixelRect{0, 0, 800, 600}, PixelRect{0, 0, 390, 844});
    game.scratch.write("week/seven.txt", "3 3\n2 0\n0 2\n__7\n**|\n**|\n");
    game.start({.file = game.scratch / "week"});
    CHECK(game.shows("…\nOpen to read all"));
    game.press("Enter");
    CHECK(game.shows("meant?"));
}

TEST_CASE("broken files count for nothing on the map or in the ending") {
    Game game;
    game.scratch.write("week/0.txt", "");
    game.scratch.write("week/1.txt", smallFile);
    for (int number = 2; number < 30; ++number) game.scratch.write(fmt::format("week/{}.txt", number), "");
    game.start({.file = game.scratch / "week"});
    game.wait(0.5);
    CHECK(game.shows("0 of 3\n"));
    game.press("Right Enter");
    game.walk("RDRU");
    game.press("Enter");
    game.wait(2);
    CHECK(game.shows("Chapter complete"));
    CHECK(game.shows("3 of 3\n"));
    CHECK_FALSE(game.shows("Cannot be read"));
    CHECK_FALSE(game.shows("Reading"));
}

} // namespace clew::test
