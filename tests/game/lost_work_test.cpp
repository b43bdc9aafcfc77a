#include "engine/formats/catalogue.hpp"
#include "game/screens/map/map_screen.hpp"
#include "game/storage/library/chapter_list.hpp"
#include "game/storage/library/library.hpp"
#include "game/storage/profile/drafts.hpp"
#include "game/system/folder_listing.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/full_disk.hpp"

#include <thread>

namespace clew::test {
namespace {

std::vector<std::string> filesListedIn(const std::filesystem::path& folder) {
    std::vector<std::string> files;
    for (const ChapterList::Entry& entry : completeListOf(folder).entries) files.push_back(entry.file);
    return files;
}

} // namespace

TEST_CASE("the pause menu's entries keep their places after a restart, and both attempts can be had") {
    Game game;
    game.play(exampleFile);
    game.walk("RDR");
    game.press("Esc");
    const Point map = game.locate("Map");
    game.click("Take back the restart"); // there is none yet
    REQUIRE(game.shows("Paused"));
    game.press("Esc R");
    game.walk("R");
    game.press("Esc");
    CHECK(game.locate("Map").y == map.y);
    game.click("Take back the restart");
    CHECK(lettersOf(runOf(game).route()) == "RDR");
    game.press("Esc");
    game.click("Back to the newer attempt");
    CHECK(lettersOf(runOf(game).route()) == "R");
    game.press("Esc Down Down Enter");
    CHECK(game.isOnTop<MapScreen>());
}

TEST_CASE("saving in a chapter again adds a level, and replaces one only by its name") {
    Game game;
    game.scratch.write("user/mazes/week/chapter.json", R"({"title":"Week"})");
    const std::filesystem::path week = game.folders.myMazes() / "week";
    game.start({.edit = true});
    const auto retitle = [&](const std::string& title) {
        game.press("T Ctrl+A");
        game.type(title);
        game.press("Enter Ctrl+K");
    };
    retitle("Zebra");
    game.press("Enter");
    const std::string first = readFile(week / "zebra.txt");
    retitle("Aardvark");
    game.press("Enter");
    CHECK(readFile(week / "zebra.txt") == first);
    retitle("Yak");
    game.click("Replace Aardvark");
    CHECK(filesListedIn(week) == std::vector<std::string>{"zebra.txt", "aardvark.txt"});
    CHECK(has(readFile(week / "aardvark.txt"), "title: Yak"));
}

TEST_CASE("a save that failed on a full disk is tried again, and at the latest on quitting") {
    Game game;
    game.play(smallFile);
    game.walk("RDR");
    game.finishWrites();
    {
        const FullDisk full;
        game.walk("U");
        game.app->profile().changeSettings([](Settings& settings) { settings.volume = 10; });
        game.finishWrites();
    }
    REQUIRE(runOf(game).won());
    CHECK(game.shows("goes on trying"));
    game.send(FileDropped{game.scratch.write("other.txt", exampleFile)});
    {
        const FullDisk full;
        game.walk("R");
        game.finishWrites();
    }
    if (GENERATE(false, true)) {
        game.app.reset();
    } else {
        game.wait(retryDelay + 0.1);
        game.finishWrites();
        CHECK_FALSE(game.app->profile().hasFailedSaves());
    }
    Profile stored(game.folders, [](const std::string& warning) { FAIL(warning); });
    CHECK(stored.records().levels.size() == 1);
    CHECK(stored.settings().volume == 10);
    REQUIRE(stored.runs().latest() != nullptr);
    CHECK(stored.runs().latest()->log.acts.size() == 1);
}

TEST_CASE("a draft that could not be written is written later, with no further edit") {
    Game game;
    game.edit(smallFile);
    game.press("Shift+Right");
    {
        const FullDisk full;
        game.wait(1.1);
        while (!game.shows("No draft")) std::this_thread::yield();
    }
    game.wait(retryDelay + 0.1);
    for (int tries = 0; tries < 5000 && Draft::list(game.folders.drafts()).empty(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    CHECK(Draft::list(game.folders.drafts()).size() == 1);
}

TEST_CASE("Arrange keeps what was changed outside while it was open") {
    Game game;
    for (const char* name : {"a.txt", "b.txt", "c.txt"})
        game.scratch.write(std::string("user/mazes/week/") + name, smallFile);
    const std::filesystem::path list = game.scratch.write(
        "user/mazes/week/chapter.json",
        R"({"title":"Old","levels":[{"file":"a.txt"},{"file":"b.txt"},{"file":"c.txt"}]})");
    game.start();
    game.press("Down Enter PageUp A");
    game.scratch.write(list, R"({"title":"New","about":"Words","ending":"Bye","levels":[
        {"file":"c.txt","title":"Sea"},{"file":"a.txt","fog":true},{"file":"b.txt"}]})");
    game.press("Shift+Down Enter");
    const ChapterList after = readChapterList(list.parent_path());
    CHECK(after.title + after.about + after.ending == "NewWordsBye");
    REQUIRE(filesListedIn(list.parent_path()) == std::vector<std::string>{"c.txt", "b.txt", "a.txt"});
    CHECK(after.entries[0].details.title == "Sea");
    CHECK(after.entries[2].details.challenge.fog);
}

TEST_CASE("a name that the map would not list is refused, and the work stays") {
    Game game;
    game.desktop.asBrowser.emplace();
    game.start({.edit = true});
    game.press("Shift+Right Ctrl+S");
    for (const char* name :
         {".secret", "notes.md", "../lost", "list.JSON", "README", "old.txt~", "../mazes/.b.txt"}) {
        INFO(name);
        game.press("Ctrl+A");
        game.type(name);
        game.press("Enter");
        CHECK((game.shows("would not list") || game.shows("only in My mazes")));
        CHECK(game.shows("README is a name for notes") == (name == std::string("README")));
    }
    game.press("Ctrl+A");
    game.type("level 1.5");
    game.press("Enter");
    CHECK(game.shows("Saved level 1.5.txt in My mazes"));
    CHECK(filesListedIn(game.folders.myMazes()) == std::vector<std::string>{"level 1.5.txt"});
}

TEST_CASE("levels that a browser stored under unlisted names come back to My mazes") {
    Game game;
    game.desktop.asBrowser.emplace();
    for (const char* name : {"user/mazes/.secret.txt", "user/mazes/notes.md", "user/lost.txt"})
        game.scratch.write(name, smallFile);
    game.scratch.write("user/mazes/README.md", "My own words");
    game.start();
    CHECK(game.shows("so it is now"));
    game.start();
    CHECK(filesListedIn(game.folders.myMazes()) ==
          std::vector<std::string>{"lost.txt", "notes.txt", "secret.txt"});
    CHECK(readFile(game.folders.myMazes() / "README.md") == "My own words");
}

TEST_CASE("a long title is shortened on the Replace button, and is whole above it") {
    Game game;
    game.start({.file = game.scratch.write("user/mazes/week/a.txt",
                                           smallFile + std::string("title: The long way round\n")),
                .edit = true});
    game.press("Ctrl+K");
    CHECK(game.shows("Replace The long…"));
    CHECK(game.shows("“The long way round”"));
}

TEST_CASE("a copy of a campaign level keeps its chapter's scene") {
    Game game;
    game.folders.assets = game.scratch / "assets";
    game.scratch.write("assets/levels/1/chapter.json", R"({"scene":"ice"})");
    game.scratch.write("user/mazes/week/chapter.json", R"({"title":"Week"})");
    game.start({.file = game.scratch.write("assets/levels/1/a.txt", smallFile), .edit = true});
    const bool inChapter = GENERATE(false, true);
    game.press(inChapter ? "Ctrl+K Enter" : "Ctrl+S");
    const std::filesystem::path copy = game.folders.myMazes() / (inChapter ? "week/a.txt" : "a.txt");
    CHECK(has(readFile(copy), "scene: ice"));
    game.press("T Ctrl+A");
    game.type("Again");
    game.press("Enter Ctrl+S");
    CHECK(has(readFile(copy), "title: Again\nscene: ice"));
}

} // namespace clew::test
