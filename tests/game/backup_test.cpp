#include "engine/formats/catalogue.hpp"
#include "game/storage/backup.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {

TEST_CASE("a backup adds all that one game had to another, and takes nothing away") {
    Game first;
    first.scratch.write("user/mazes/week/a.txt", "\xFF is no UTF-8");
    first.scratch.write("user/mazes/same name.txt", smallFile);
    first.play(smallFile);
    first.walk("RDRU");
    first.play(exampleFile);
    first.walk("R");
    first.app->profile().changeSettings([](Settings& settings) { settings.volume = 10; });
    first.app.reset();

    Game second;
    second.scratch.write("user/mazes/same name.txt", exampleFile);
    second.play(writeMaze(Maze::open({2, 1})));
    second.walk("R");
    second.start();
    const std::filesystem::path backup = second.scratch.write("backup.json", backupOf(first.folders));
    for (int times = 0; times < 2; ++times) second.send(FileDropped{backup});
    CHECK(second.shows("Continue"));
    second.start();
    CHECK(second.app->profile().records().levels.size() == 2);
    CHECK(second.app->profile().settings().volume == 10);
    CHECK(readFile(second.folders.myMazes() / "week/a.txt") == "\xFF is no UTF-8");
    CHECK(readFile(second.folders.myMazes() / "same name.txt") == exampleFile);
    CHECK(readFile(second.folders.myMazes() / "same name-2.txt") == smallFile);
    CHECK(listFolder(second.folders.myMazes()).files.size() == 2);
}

TEST_CASE("version 1 of a backup opens whole, and a bad one changes nothing") {
    Game game;
    game.start();
    const auto load = [&](const std::string& text) {
        game.send(FileDropped{game.scratch.write("backup.json", text)});
    };
    for (const char* bad : {R"({"clewBackup":1,"files":{"mazes/a.txt":"x","mazes/../../out.txt":"x"}})",
                            R"({"clewBackup":1,"files":{"mazes/a.txt":"x","m)",
                            R"({"clewBackup":2,"files":{"mazes/a.txt":"x"}})"}) {
        load(bad);
        CHECK(game.shows("Nothing was changed"));
        CHECK_FALSE(isThere(game.folders.myMazes() / "a.txt"));
    }
    load(R"({"clewBackup":1,"files":{"mazes/a.txt":"x","mazes/b.txt":[255,10]}})");
    CHECK(readFile(game.folders.myMazes() / "a.txt") == "x");
    CHECK(readFile(game.folders.myMazes() / "b.txt") == "\xFF\n");
}

TEST_CASE("a link carries what the level's chapter said of it, and labels name keys that the browser lets "
          "through") {
    Game game;
    game.desktop.asBrowser.emplace();
    game.scratch.write("chapter.json",
                       R"({"scene":"ice","levels":[{"file":"maze.txt","title":"Dark","fog":true}]})");
    game.play(smallFile);
    game.press("Esc");
    game.click("Copy link");
    CHECK(game.desktop.clipboardText ==
          "link to " + std::string(smallFile) + "\ntitle: Dark\nscene: ice\nfog: yes\n");
    CHECK(game.app->stack().keyLabel(Command::resize, Scope::editor) == "Shift R");
}

} // namespace clew::test
