#include "engine/formats/catalogue.hpp"
#include "engine/text/wording.hpp"
#include "game/storage/library/library.hpp"
#include "game/storage/profile/stored_json.hpp"
#include "game/storage/transfer/backup.hpp"
#include "game/storage/transfer/link_check.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/full_disk.hpp"

namespace clew::test {

namespace {

void dropBackup(Game& game, const Json& files) {
    game.send(FileDropped{game.scratch.write("backup.json", lineOf({{"clewBackup", 1}, {"files", files}}))});
}

/// With the line breaks of a dialog taken out.
bool says(Game& game, std::string_view words) {
    return has(replaced(game.screen(), "\n", " "), words);
}

} // namespace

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
    second.send(FileDropped{backup});
    CHECK(says(second, "The backup's is same name-2.txt"));
    second.send(FileDropped{backup});
    CHECK(second.shows("All of this backup is here already"));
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
    const std::string text = std::string(smallFile) + "\ntitle: Dark\nscene: ice\nfog: yes\n";
    CHECK(game.desktop.clipboardText == linkCheckOf(text) + " for " + text);
    CHECK(game.app->stack().keyLabel(Command::resize, Scope::editor) == "Shift R");
}

TEST_CASE(
    "a backup's chapter is merged with the one here if nothing clashes, and is otherwise kept beside it") {
    Game game;
    game.scratch.write("user/mazes/week/a.txt", smallFile);
    const std::string ours = R"({"title":"Week","levels":[{"file":"a.txt"}]})";
    game.scratch.write("user/mazes/week/chapter.json", ours);
    game.start();
    dropBackup(game, {{"mazes/week/chapter.json", ours}, {"mazes/week/b.txt", exampleFile}});
    CHECK(says(game, "The chapter “Week” was merged"));

    const std::string theirs = R"({"title":"Week","levels":[{"file":"b.txt","fog":true},{"file":"a.txt"}]})";
    for (int times = 0; times < 2; ++times) {
        dropBackup(game, {{"mazes/week/chapter.json", theirs},
                          {"mazes/week/a.txt", smallFile},
                          {"mazes/week/b.txt", exampleFile}});
        CHECK(says(game, "both are kept. The backup's is “Week (week-2)”.") == (times == 0));
        CHECK(game.shows(times == 0 ? "Loaded 3 files" : "here already"));
    }
    const std::vector<Chapter> library =
        readLibrary(game.folders, [](const std::string& warning) { FAIL(warning); });
    CHECK(listFolder(game.folders.myMazes()).folders.size() == 2);
    CHECK(readFile(game.folders.myMazes() / "week/chapter.json") == ours);
    CHECK(library.back().title == "Week (week-2)");
    CHECK(library.back().levels.front().listed.challenge.fog);
}

TEST_CASE("a backup's list of My mazes follows a maze that had to take another name") {
    Game game;
    game.scratch.write("user/mazes/a.txt", smallFile);
    game.scratch.write("user/mazes/chapter.json", R"({"levels":[{"file":"a.txt","title":"Ours"}]})");
    game.start();
    for (int times = 0; times < 2; ++times)
        dropBackup(game, {{"mazes/chapter.json", R"({"levels":[{"file":"a.txt","title":"Theirs"}]})"},
                          {"mazes/a.txt", exampleFile}});
    const ChapterList list = completeListOf(game.folders.myMazes());
    REQUIRE(list.entries.size() == 2);
    CHECK(list.entries[0].file + list.entries[0].details.title == "a.txtOurs");
    CHECK(list.entries[1].file + list.entries[1].details.title == "a-2.txtTheirs");
}

TEST_CASE(
    "a backup's laurel counts although the finish here was hinted, and a later finish still earns none") {
    Game first;
    first.play(smallFile);
    first.walk("RDRU");
    Game second;
    for (const char* keys : {"H", "R"}) {
        second.play(smallFile);
        second.press(keys);
        second.walk("RDRU");
    }
    const std::string fingerprint = runOf(second).level().fingerprint;
    CHECK_FALSE(second.app->profile().records().hasLaurel(fingerprint));
    second.send(FileDropped{second.scratch.write("backup.json", backupOf(first.folders))});
    second.start();
    CHECK(second.app->profile().records().hasLaurel(fingerprint));
}

TEST_CASE("all of a backup that is sound and fits is loaded, and the rest is named") {
    Game game;
    game.start();
    game.app->profile().changeSettings([](Settings& settings) { settings.textSize = 110; });
    const Json files{
        {"mazes/big.txt", std::string(5000, 'X')},
        {"mazes/odd.txt", 7},
        {"mazes/small.txt", smallFile},
        {"progress.json", R"({"dailies":[],"levels":{"ab":{"finishes":[[4,100]]},"cd":7,"ef":{"fini)"},
        {"settings.json", R"({"volume":10,"textSize":"large","version":1})"}};
    const std::filesystem::path backup =
        game.scratch.write("backup.json", lineOf({{"clewBackup", 1}, {"files", files}}));
    {
        const FullDisk full(1000);
        game.send(FileDropped{backup});
    }
    for (const char* words :
         {"big.txt", "odd.txt", "records are cut short or garbled. 1 record could be read",
          "settings are damaged in 1 place. 1 setting could be read"})
        CHECK(says(game, words));
    game.start();
    CHECK(game.app->profile().records().levels.contains("ab"));
    CHECK(game.app->profile().settings().volume == 10);
    CHECK(game.app->profile().settings().textSize == 110);
    CHECK(listFolder(game.folders.myMazes()).files == std::vector{game.folders.myMazes() / "small.txt"});
}

TEST_CASE("a backup's report counts the damage, and does not claim to have loaded what it could not") {
    Game game;
    game.start();
    dropBackup(game, {{"settings.json", "{bad"}});
    CHECK(game.shows("Nothing new was loaded"));
    CHECK(says(game, "Its settings are cut short or garbled. None could be read."));
    dropBackup(game, {{"progress.json", R"({"dailies":[],"levels":{"a":{},"b":7,"c":[],"d":{},"e":{}}})"}});
    CHECK(says(game, "Its records are damaged in 2 places. 3 records could be read."));
}

TEST_CASE("a backup's level whose name the map would not list gets another at once, and the report says so") {
    Game game;
    game.desktop.asBrowser.emplace();
    game.start();
    const Json files{{"mazes/.secret", smallFile},
                     {"mazes/week/notes.md", smallFile},
                     {"mazes/week/chapter.json", R"({"levels":[{"file":"notes.md"}]})"}};
    dropBackup(game, files);
    CHECK(says(game, ".secret would not be listed on the map, so it is now secret.txt"));
    dropBackup(game, files);
    CHECK(game.shows("here already"));
    game.start();
    CHECK(listFolder(game.folders.myMazes()).files == std::vector{game.folders.myMazes() / "secret.txt"});
    CHECK(isThere(game.folders.myMazes() / "week/notes.md"));
}

TEST_CASE("a report too long for its dialog scrolls") {
    Game game;
    game.start();
    Json files;
    for (int number = 10; number < 60; ++number) files[fmt::format("mazes/level-{}.txt", number)] = false;
    dropBackup(game, files);
    CHECK_FALSE(game.shows("level-59"));
    CHECK(game.shows("\nlevel-10.txt\nlevel-11.txt\n"));
    game.press("PageDown PageDown");
    CHECK(game.shows("level-59"));
}

TEST_CASE("a link that is cut anywhere is refused by its check, and a plain link needs none") {
    Game game;
    game.folders.assets = game.scratch / "assets";
    game.start();
    const std::string text = smallFile + std::string("\npieces:\n...\n.M.\n");
    CHECK(linkCheckOf(text) == "e5275808"); // links that are out there depend on it
    for (std::size_t length = 0; length < text.size(); ++length) {
        game.send(LinkOpened{text.substr(0, length), linkCheckOf(text)});
        REQUIRE(game.shows("This link is broken"));
    }
    game.send(LinkOpened{text, GENERATE_COPY(linkCheckOf(text), std::string())});
    CHECK(runOf(game).hasMinotaur());
}

TEST_CASE("a link leaves the address once its level is left behind") {
    Game game;
    game.folders.assets = game.scratch / "assets";
    game.desktop.asBrowser.emplace();
    game.start();
    game.send(LinkOpened{smallFile});
    game.press("Esc");
    CHECK(game.desktop.asBrowser->linksLeft == 0);
    game.press(GENERATE("Esc E", "Down Down Enter"));
    CHECK(game.desktop.asBrowser->linksLeft == 1);
}

} // namespace clew::test
