#include "game/screens/map/map_screen.hpp"
#include "game/storage/library/deleted.hpp"
#include "game/storage/library/level_card.hpp"
#include "game/storage/transfer/backup.hpp"
#include "game/storage/transfer/link_check.hpp"
#include "game/system/folder_listing.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_puzzles.hpp"

#include <fmt/format.h>

namespace clew::test {
namespace {

std::string corridorOf(std::size_t length, const std::string& title = "") {
    return fmt::format("{} 1\n0 0\n{} 0\nL{}\n{}", length, length - 1, std::string(length - 1, '_'),
                       title.empty() ? "" : "\ntitle: " + title + "\n");
}

/// Such as "My mazes: | Week: One Two |". It fails if a list has a mistake.
std::string ownLibraryOf(const Game& game) {
    std::string words;
    for (const Chapter& chapter :
         readLibrary(game.folders, [](const std::string& mistake) { FAIL(mistake); })) {
        if (chapter.location == Chapter::Location::campaign) continue;
        words += chapter.title + ':';
        for (const ListedLevel& level : chapter.levels) words += ' ' + quickTitleOf(level);
        words += " | ";
    }
    return words;
}

void startOnWeek(Game& game) {
    game.scratch.write("user/mazes/week/a.txt", corridorOf(3, "One"));
    game.scratch.write("user/mazes/week/b.txt", corridorOf(4));
    game.scratch.write(
        "user/mazes/week/chapter.json",
        R"({"title": "Week", "levels": [{"file": "a.txt"}, {"file": "b.txt", "title": "Two", "fog": true}]})");
    game.start({.file = game.folders.myMazes() / "week"});
}

void paste(Game& game, const std::string& text) {
    game.desktop.clipboardText = text;
    game.press("Ctrl+V");
}

} // namespace

TEST_CASE("a pack of three is made, renamed, reordered, deleted from, restored, shared and kept") {
    Game designer;
    designer.start({.edit = true});
    for (const char* title : {"One", "Two", "Three"}) {
        designer.press("Right Shift+Down T");
        designer.type(title);
        designer.press("Enter Ctrl+K");
        if (designer.shows("A chapter is a folder")) designer.type("Trio");
        designer.press("Enter");
    }
    REQUIRE(ownLibraryOf(designer) == "My mazes: | Trio: One Two Three | ");

    designer.start({.file = designer.folders.myMazes() / "trio"});
    designer.press("F2");
    designer.type("First");
    designer.press("Enter A Shift+Down Down Delete Esc");
    REQUIRE(ownLibraryOf(designer) == "My mazes: | Trio: Two First | ");
    designer.start({.file = designer.folders.myMazes() / "trio"});
    designer.press("C");
    designer.click("Recently deleted");
    designer.click("Restore");
    designer.press("C Enter");
    designer.click("Copy as text");

    Game other;
    other.start();
    SECTION("pasted") {
        paste(other, "Here it is:\n" + designer.desktop.clipboardText + "Tell me what you think");
    }
    SECTION("dropped") {
        other.send(FileDropped{other.scratch.write("any name.txt", designer.desktop.clipboardText)});
    }
    SECTION("linked") {
        other.send(LinkOpened{designer.desktop.clipboardText, linkCheckOf(designer.desktop.clipboardText)});
    }
    REQUIRE(other.app->title() == "Two - Clew");
    other.press("Esc");
    other.click("Main menu");
    other.click("Map");
    other.press("PageUp");
    other.wait(2);
    other.click("Keep");
    CHECK(ownLibraryOf(other) == "My mazes: | Trio: Two First Three | ");
    other.start();
    paste(other, designer.desktop.clipboardText);
    other.press("Esc");
    other.click("Keep");
    CHECK(ownLibraryOf(other) == "My mazes: | Trio: Two First Three | ");
    other.press("Esc");
    other.click("Map");
    other.press("C");
    other.click("Delete");
    CHECK(ownLibraryOf(other) == "My mazes: | ");
}

TEST_CASE("what a list says of a level goes with it, when it is duplicated, moved, deleted or restored") {
    Game game;
    startOnWeek(game);
    game.press("Tab M");
    game.click("Duplicate");
    CHECK(ownLibraryOf(game) == "My mazes: | Week: One Two Two copy | ");
    game.press("M");
    game.click("Move to a chapter");
    game.click("Move it");
    CHECK(ownLibraryOf(game) == "My mazes: Two copy | Week: One Two | ");
    game.press("Delete");
    CHECK(ownLibraryOf(game) == "My mazes: | Week: One Two | ");
    game.click("Undo");
    game.press("Enter");
    CHECK(runOf(game).level().details().challenge.fog);
    CHECK(readFile(runOf(game).level().source.file) == corridorOf(4));
}

TEST_CASE("a chapter is duplicated, moved and deleted, and emptying frees its space") {
    Game game;
    startOnWeek(game);
    for (const char* choice : {"Duplicate", "Move up"}) {
        game.press("C");
        game.click(choice);
    }
    CHECK(ownLibraryOf(game) == "My mazes: | Week copy: One Two | Week: One Two | ");
    game.press("C");
    game.click("Delete");
    game.press("Ctrl+Z");
    CHECK(ownLibraryOf(game) == "My mazes: | Week copy: One Two | Week: One Two | ");
    game.press("C");
    game.click("Delete");
    game.press("C");
    for (const char* choice : {"Recently deleted", "Empty", "Remove for good"}) game.click(choice);
    CHECK(ownLibraryOf(game) == "My mazes: | Week: One Two | ");
    CHECK_FALSE(isThere(game.folders.deleted()));
}

TEST_CASE("in a browser, what is deleted stays whole through a reload and a backup") {
    Game game;
    game.desktop.asBrowser.emplace();
    startOnWeek(game);
    game.press("Delete C");
    game.click("Delete");
    Game other;
    other.start();
    other.send(FileDropped{other.scratch.write("backup.json", backupOf(game.folders))});
    for (Game* holder : {&game, &other}) {
        holder->start();
        CHECK(ownLibraryOf(*holder) == "My mazes: | ");
        holder->click("Map");
        holder->press("Ctrl+Z Ctrl+Z");
        CHECK(ownLibraryOf(*holder) == "My mazes: | Week: One Two | ");
    }
}

TEST_CASE("version 1 of a deleted level is restored") {
    Game game;
    game.scratch.write("user/deleted/17/content", corridorOf(5));
    game.scratch.write(
        "user/deleted/17/item.json",
        R"({"chapter":"week","entry":"{\"title\":\"Old\"}","index":1,"name":"a.txt","title":"Old","version":1})");
    startOnWeek(game);
    game.press("Ctrl+Z");
    CHECK(ownLibraryOf(game) == "My mazes: | Week: One Old Two | ");
}

TEST_CASE("renaming keeps stars and Continue, and editing one's own level is no hint") {
    Game game;
    startOnWeek(game);
    game.press("Enter Right Right");
    game.wait(3);
    game.press("R Right E Esc Esc");
    game.click("Map");
    game.press("F2");
    game.type("Uno");
    game.press("Enter");
    game.start();
    CHECK(game.shows("Uno"));
    game.click("Continue");
    CHECK(game.app->title() == "Uno - Clew");
    CHECK(runOf(game).moves() == 1);
    CHECK_FALSE(runOf(game).log().hinted);
    CHECK(game.app->profile().records().hasLaurel(runOf(game).level().fingerprint));
}

TEST_CASE("Save in a chapter takes a level out of My mazes") {
    Game game;
    startOnWeek(game);
    game.start({.file = game.scratch.write("user/mazes/c.txt", corridorOf(5, "Three")), .edit = true});
    game.press("Ctrl+K Enter");
    CHECK(ownLibraryOf(game) == "My mazes: | Week: One Two Three | ");
    CHECK(listDeleted(game.folders).empty());
}

TEST_CASE("a level that came by link is kept under its title, once") {
    Game game;
    for (int visit = 0; visit < 2; ++visit) {
        game.start();
        game.send(LinkOpened{stallFile});
        game.press("Esc");
        game.click("Keep");
        game.press("Esc");
        CHECK_FALSE(game.shows("Keep"));
    }
    CHECK(listFolder(game.folders.myMazes()).files == std::vector{game.folders.myMazes() / "the-stall.txt"});
}

TEST_CASE("a paste opens a link, a code, a result or a maze, also in a sentence") {
    const auto [text, title] = GENERATE(table<std::string, std::string>(
        {{"Look (https://example.org/clew.html#level=MiAxCjAgMAoxIDAKTF8KCnRpdGxlOiBIaQo).", "Hi"},
         {"g300 00z5", "Minotaur, easy"},
         {"Clew free play G300-00Z5 ★★★ 15 moves (par 15) in 0:09", "Minotaur, easy"},
         {"Clew daily 2026-03-08 ★★☆ 80 moves (par 70) in 0:30, streak 1 day", "Daily maze"},
         {"Mine:\n```\n" + corridorOf(3, "Fenced") + "```\nYours?", "Fenced"},
         {"Clew daily 2027-03-08", ""},
         {"Nothing at all", ""}}));
    Game game;
    game.play(stallFile);
    paste(game, text);
    CHECK(game.app->title() == (title.empty() ? "The stall" : title) + " - Clew");
    CHECK(game.shows("Nothing was opened") == title.empty());
}

TEST_CASE("sharing a level that cannot be won warns first") {
    Game game;
    game.scratch.write("user/mazes/week/c.txt", "2 1\n0 0\n1 0\nLL\n\ntitle: Shut\n");
    startOnWeek(game);
    game.press("C Enter");
    CHECK(game.shows("Shut cannot be won."));
    game.click("Share it anyway");
    CHECK(game.shows("here of 3 levels"));
}

TEST_CASE("Arrange writes a chapter's scene and ending, and F1 on the map lists its keys") {
    Game game;
    startOnWeek(game);
    game.press("A Shift+Tab");
    game.type("The end");
    game.press("Shift+Tab Right Esc");
    const ChapterList list = readChapterList(game.folders.myMazes() / "week");
    CHECK(list.ending == "The end");
    CHECK(list.scene == "garden");
    game.press("F1");
    CHECK(game.shows("Undo a deletion"));
}

} // namespace clew::test
