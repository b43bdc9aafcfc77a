#include "engine/formats/catalogue.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/system/files.hpp"
#include "game/system/folder_listing.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/full_disk.hpp"
#include "tests/support/oracle.hpp"

namespace clew::test {
namespace {

constexpr const char* smallFileWalled = "3 2\n0 0\n2 0\nL||\nL__\n"; // after Shift+Right on S

const Maze& edited(Game& game) {
    return game.top<EditorScreen>().document().editSession().maze();
}
std::string onDisk(Game& game) {
    return readFile(game.scratch / "maze.txt");
}

} // namespace

TEST_CASE("a maze is edited and saved by keyboard alone") {
    Game game;
    game.edit(smallFile);
    CHECK(game.shows("Solvable"));
    game.press("Shift+Right");
    CHECK(game.app->title() == "maze.txt* - Clew");
    CHECK(game.shows("No path"));
    game.press("Ctrl+S");
    CHECK(onDisk(game) == smallFileWalled);
    CHECK(game.app->title() == "maze.txt - Clew");

    game.press("Down S Right F S Ctrl+S");
    CHECK(onDisk(game) == "3 2\n0 1\n1 1\nL||\nL__\n");
    game.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
    CHECK(writeMaze(edited(game)) == smallFile);
    game.press("Ctrl+Y Ctrl+Shift+Z Ctrl+Y");
    CHECK(game.app->title() == "maze.txt - Clew");
}

TEST_CASE("the keyboard carves, selects, copies and pastes") {
    Game game;
    game.edit(writeMaze(Maze::closed({4, 2})));
    game.press("2 Space Right Down Space");
    CHECK(distancesFrom(edited(game), {0, 0}).size() == 3);
    game.press("5 Space Up Left Space Ctrl+C Right Right Ctrl+V");
    CHECK(distancesFrom(edited(game), {2, 0}).size() == 3);
}

TEST_CASE("a stroke is one step, and ends on a release anywhere or a loss of focus") {
    const Input ending = GENERATE(Input{PointerUp{{60, 120}}}, Input{FocusLost{}});
    Game game;
    game.edit(writeMaze(Maze::open({8, 8})));
    const Point start = game.locate("S");
    const Point squareSize = (game.locate("F") - start) * (1.0 / 7);
    game.send(PointerDown{start + squareSize * 1.5});
    game.send(PointerDown{start + squareSize * 1.5, Button::right}); // the first button decides
    game.send(PointerMoved{start + Point{squareSize.x * 4.5, squareSize.y * 1.5}});
    game.send(ending);
    const Maze drawn = edited(game);
    CHECK_FALSE(drawn.isOpen({4, 1}, Direction::down));
    game.send(PointerMoved{start + squareSize * 6});
    CHECK(edited(game) == drawn);
    game.press("Ctrl+Z");
    CHECK(edited(game) == Maze::open({8, 8}));

    game.drag({start, start + squareSize * 3});
    CHECK(edited(game).start() == Square{3, 3});
}

TEST_CASE("test play returns to the editor with its history and view") {
    Game game;
    game.edit(writeMaze(Maze::open({30, 30})));
    game.press("Shift+Right");
    game.send(WheelTurned{game.locate("F"), 4});
    const Point finish = game.locate("F");
    game.press("P Right Down");
    CHECK(runOf(game).player() == Square{0, 1});
    game.press("Esc");
    CHECK(game.locate("F") == finish);
    game.press("Ctrl+Z");
    CHECK(edited(game) == Maze::open({30, 30}));
    CHECK_FALSE(game.app->profile().runs().latest());
}

TEST_CASE("the Play tab goes on with the run, and a maze that was edited and saved is played as saved") {
    Game game;
    game.play(smallFile);
    game.press("Right E Right Enter");
    game.click("Play");
    CHECK(runOf(game).moves() == 1);
    game.press("E Shift+Right Ctrl+S Esc");
    CHECK(writeMaze(runOf(game).maze()) == smallFileWalled);
}

TEST_CASE("a maze whose file is deleted counts as unsaved") {
    Game game;
    game.edit(smallFile);
    std::filesystem::remove(game.scratch / "maze.txt");
    game.wait(1);
    game.press("Esc Enter");
    CHECK(onDisk(game) == smallFile);
}

TEST_CASE("nothing discards edits without asking") {
    Game game;
    game.edit(smallFile);
    game.desktop.clipboardText = exampleFile;
    const std::filesystem::path other = game.scratch.write("other.txt", exampleFile);
    game.press("Shift+Right");
    const std::vector<Action> threats{[&] { game.send(QuitAsked{}); },
                                      [&] { game.send(FileDropped{other}); },
                                      [&] { game.press("Esc"); },
                                      [&] { game.press("Ctrl+N"); },
                                      [&] { game.press("Ctrl+Shift+V"); },
                                      [&] { game.press("L N E"); },
                                      [&] {
                                          game.press("P");
                                          game.send(QuitAsked{});
                                      },
                                      [&] {
                                          game.press("Ctrl+O");
                                          game.click("other.txt");
                                      }};
    for (const Action& threat : threats) {
        threat();
        REQUIRE(game.shows("Save maze.txt?"));
        game.press("Esc");
        REQUIRE(writeMaze(edited(game)) == smallFileWalled);
        REQUIRE_FALSE(game.app->finished());
    }
    game.send(QuitAsked{});
    game.press("Enter");
    CHECK(game.app->finished());
    CHECK(onDisk(game) == smallFileWalled);
}

TEST_CASE("a new maze is saved under My mazes, by a name in any language") {
    Game game;
    game.start({.edit = true});
    game.press("G Enter Ctrl+S");
    game.type("лабиринт 迷路");
    game.press("Enter");
    CHECK(readMaze(readFile(game.folders.myMazes() / "лабиринт 迷路.txt")).maze == edited(game));
    game.press("Esc");
    game.click("Map");
    game.click("My mazes");
    game.wait(1);
    CHECK(game.shows("лабиринт 迷路.txt"));
}

TEST_CASE("a file that does not exist yet keeps its name through New") {
    Game game;
    game.start({.file = game.scratch / "maze.txt", .edit = true});
    game.press("Ctrl+N Down Down Down Right Enter Ctrl+S");
    CHECK(onDisk(game) == writeMaze(Maze::closed({18, 14})));
}

TEST_CASE("saving a shipped level saves a copy") {
    Game game;
    game.folders.assets = game.scratch / "assets";
    const std::filesystem::path shipped = game.scratch.write("assets/levels/1/first.txt", smallFile);
    game.start();
    game.press("Enter E Right Enter Shift+Right Ctrl+S");
    CHECK(readFile(shipped) == smallFile);
    CHECK(readFile(game.folders.myMazes() / "first.txt") == smallFileWalled);
}

TEST_CASE("a save asks before it loses a title, another format, a change on disk or another file") {
    Game game;
    const std::string original =
        GENERATE(as<std::string>{}, std::string("My title\n") + smallFile, "3 2\n0 0\n2 0\nL-|\nL__\n");
    game.edit(original);
    game.press("Shift+Right Ctrl+S");
    CHECK(game.shows("Rewrite maze.txt?"));
    game.press("Enter Enter"); // Save as, under the name that it offers
    CHECK(onDisk(game) == original);
    CHECK(readFile(game.scratch / "maze-2.txt") == smallFileWalled);

    game.press("Shift+Right");
    game.scratch.write("maze-2.txt", exampleFile);
    game.wait(2);
    game.press("Ctrl+S");
    CHECK(game.shows("has changed on disk"));
    game.press("Enter");
    game.type("maze");
    game.press("Enter");
    CHECK(game.shows("Replace maze.txt?"));
    game.click("Replace");
    CHECK(onDisk(game) == smallFile);
    CHECK(readFile(game.scratch / "maze-2.txt") == exampleFile);
}

TEST_CASE("a file that changes on disk is read again while there are no edits") {
    Game game;
    game.edit(smallFile);
    game.scratch.write("maze.txt", "6 5\n0 0\n");
    game.wait(1);
    CHECK(writeMaze(edited(game)) == smallFile);
    game.scratch.write("maze.txt", exampleFile);
    game.wait(1);
    CHECK(writeMaze(edited(game)) == exampleFile);
    CHECK(game.app->title() == "maze.txt - Clew");
}

TEST_CASE("a failed save gives its cause, and loses neither the file nor the work") {
    Game game;
    game.edit(smallFile);
    game.press("Shift+Right");
    game.send(QuitAsked{});

    {
        const FullDisk full;
        game.press("Enter");
    }

    CHECK(game.shows("too large"));
    CHECK_FALSE(game.app->finished());
    CHECK(onDisk(game) == smallFile);
    CHECK(game.app->title() == "maze.txt* - Clew");
}

TEST_CASE("unsaved work is offered again after a crash, and not after it was given up") {
    Game game;
    game.edit(smallFile);
    game.press("Shift+Right");
    game.wait(2);
    game.start({.file = game.scratch / "maze.txt", .edit = true});
    CHECK(onDisk(game) == smallFile);
    game.press("Esc"); // later
    game.start({.file = game.scratch / "maze.txt"});
    game.press("Enter");
    CHECK(writeMaze(edited(game)) == smallFileWalled);

    game.send(QuitAsked{});
    game.click("Don't save");
    game.start();
    CHECK(listFolder(game.folders.drafts()).files.empty());
}

TEST_CASE("a draft outlives its file going bad, and does not overwrite it unasked") {
    Game game;
    game.edit(smallFile);
    game.press("Shift+Right");
    game.wait(2);
    game.edit("spoilt");
    game.press("Enter Enter Ctrl+S");
    CHECK(writeMaze(edited(game)) == smallFileWalled);
    CHECK(game.shows("has changed on disk"));
}

TEST_CASE("an untitled draft is offered at the next start, but not while its editor runs") {
    Game first;
    first.start({.edit = true});
    first.press("Shift+Right");
    first.wait(2);
    while (listFolder(first.folders.drafts()).files.size() < 2) first.wait(0.02);
    const Maze work = edited(first);

    Game second;
    second.folders = first.folders;
    second.start({.edit = true});
    CHECK_FALSE(second.shows("Restore"));
    second.press("Shift+Down");
    second.wait(2);
    second.press("Ctrl+S Enter");

    first.start();
    first.press("Enter");
    CHECK(edited(first) == work);
    CHECK(first.app->title() == "Untitled* - Clew");
}

TEST_CASE("maze text goes in and out by the clipboard, and out as a picture") {
    Game game;
    game.start({.edit = true});
    game.desktop.clipboardText =
        "+---+---+---+\n| S     | F |\n+---+   +   +\n|           |\n+---+---+---+\n";
    game.press("Ctrl+Shift+V Ctrl+Shift+C");
    CHECK(game.desktop.clipboardText == smallFile);
    game.press("Ctrl+E Enter");
    game.type(game.scratch / "sheet 1.5");
    game.press("Enter");
    CHECK(readFile(game.scratch / "sheet 1.5.pdf").starts_with("%PDF"));
}

TEST_CASE("a size past the limit is refused, and a resize keeps its anchor") {
    Game game;
    game.edit(smallFile);
    game.press("Ctrl+R");
    game.type("9000000");
    game.press("Enter");
    CHECK(game.shows("The limit is 16,000,000 squares"));
    game.press("Ctrl+A");
    game.type("7");
    game.press("Down Down Left Enter");
    CHECK(edited(game).size() == Size{7, 2});
    CHECK(edited(game).start() == Square{4, 0});
}

TEST_CASE("a level is opened, played, hinted, edited, saved and played again with its title and rules") {
    const std::string section =
        "\ntitle: Dusk\nidea: Mind the dark.\nscene: night\nfog: yes\ntarget: 12\ntip: lost Go on\n";
    Game game;
    game.play(exampleFile + section);
    game.press("Right H E");
    CHECK(game.app->title() == "Dusk - Clew");
    game.press("Right Right Shift+Right Ctrl+S Esc");

    const PreparedLevel& level = runOf(game).level();
    CHECK(level.maze().isOpen({2, 0}, Direction::right));
    CHECK(level.details().challenge == Challenge{.fog = true, .target = 12});
    CHECK(game.app->title() == "Dusk - Clew");
    CHECK(onDisk(game) == writeMaze(level.maze()) + section);
}

TEST_CASE("the title, the rules and a landmark are one undo step each, drafted, test-played and saved") {
    Game game;
    game.edit(smallFile);
    game.press("T");
    for (const char* text : {"Du", "sk"}) game.type(text);
    game.press("Down Down");
    game.type("Ariadne");
    game.press("Down Down Right Down");
    game.type("x");
    CHECK(game.shows("whole number"));
    game.press("Backspace");
    game.type("9");
    game.press("Down Right Down");
    game.type("2.5");
    game.press("Esc 8 Tab Tab Tab Down Space");
    const std::string saved =
        smallFile +
        std::string(
            "\ntitle: Dusk\nauthor: Ariadne\nfog: yes\ntarget: 9\nrival: stack 2.5\npieces:\n...\n*..\n");

    game.press("Ctrl+Z Ctrl+Z");
    CHECK(game.app->title() == "maze.txt - Clew");
    game.press("Ctrl+Y Ctrl+Y P");
    CHECK(writeLevel(*runOf(game).level().content) == saved);
    CHECK(runOf(game).lantern());

    game.start();
    game.press("Enter Ctrl+S");
    CHECK(onDisk(game) == saved);
}

TEST_CASE("a level whose chapter's list has its rules keeps them in the editor, and its file stays plain") {
    Game game;
    game.scratch.write("chapter.json", R"({"levels":[{"file":"maze.txt","title":"Dark","fog":true}]})");
    game.edit(smallFile);
    game.press("Shift+Right Ctrl+S P");
    CHECK(onDisk(game) == smallFileWalled);
    CHECK(runOf(game).lantern());

    game.press("Esc T Down Down Down Down Right Enter Ctrl+S");
    game.start({.file = game.scratch / "maze.txt"});
    CHECK(game.app->title() == "Dark - Clew");
    CHECK_FALSE(runOf(game).lantern());
}

TEST_CASE("a draft remembers what it came from, so it does not replace a newer file unasked") {
    Game game;
    game.edit(smallFile);
    game.press("Shift+Right");
    game.scratch.write("maze.txt", exampleFile);
    game.press("Shift+Down");
    game.wait(2);

    game.start({.file = game.scratch / "maze.txt", .edit = true});
    CHECK(game.shows("file is newer"));
    game.press("Enter");
    game.wait(2);
    game.start(
        {.file = game.scratch / "maze.txt", .edit = true}); // and once more, from the draft of the draft
    game.press("Enter Ctrl+S");
    CHECK(game.shows("has changed on disk"));
    CHECK(onDisk(game) == exampleFile);
}

TEST_CASE("every abandoned draft is offered at the next start") {
    Game game;
    for (const Launch& launch :
         {Launch{.edit = true}, Launch{.file = game.scratch.write("maze.txt", smallFile), .edit = true},
          Launch{.file = game.scratch / "new.txt", .edit = true}}) {
        game.start(launch);
        game.press("Shift+Right");
    }

    game.start();
    std::string offers;
    for (int draft = 0; draft < 3; ++draft) {
        offers += game.screen();
        game.press("Esc");
    }
    for (const char* name : {"untitled", "maze.txt", "new.txt"}) CHECK(has(offers, name));
    CHECK(game.shows("Daily maze"));

    game.start();
    for (int draft = 0; draft < 3; ++draft)
        game.press(game.shows("untitled") ? "Tab Enter" : "Enter Ctrl+S Esc");
    CHECK(onDisk(game) == smallFileWalled);
    CHECK(isThere(game.scratch / "new.txt"));
    CHECK(listFolder(game.folders.drafts()).files.empty());
}

TEST_CASE("a level whose file is emptied or broken counts as unsaved, noticed or not") {
    const std::string damage = GENERATE(as<std::string>{}, "", "3 2\n0 0\n");
    const Seconds noticing = GENERATE(0, 1);
    Game game;
    game.edit(smallFile);
    game.scratch.write("maze.txt", damage);
    game.wait(noticing);

    SECTION("on leaving") {
        game.press("Esc");
        CHECK(game.shows("only copy"));
        game.press("Enter");
        game.click("Replace");
        CHECK(onDisk(game) == smallFile);
    }
    SECTION("on a signal") {
        game.send(StopDemanded{});
        CHECK(game.app->finished());
        game.start();
        game.press("Enter");
        CHECK(writeMaze(edited(game)) == smallFile);
    }
}

TEST_CASE("a level that is being played can be edited after its file has broken") {
    Game game;
    game.play(smallFile);
    game.scratch.write("maze.txt", "");
    game.press("E Enter");
    CHECK(writeMaze(edited(game)) == smallFile);
    CHECK(game.app->title() == "maze.txt* - Clew");
}

TEST_CASE("a level is known by its file, and not by its walls") {
    Game game;
    game.start({.file = game.scratch.write("a.txt", smallFile), .edit = true});
    game.press("L E");
    CHECK(game.app->title() == "a.txt - Clew");
    game.press("L");
    game.send(FileDropped{game.scratch.write("b.txt", smallFile)});
    game.press("E");
    CHECK(game.app->title() == "b.txt - Clew");

    game.start({.file = game.scratch / "a.txt"});
    game.press("L");
    game.send(FileDropped{game.scratch / "b.txt"});
    game.press("P");
    CHECK(game.app->title() == "b.txt - Clew");
}

TEST_CASE("text is never saved under a picture's name") {
    Game game;
    game.edit(smallFile);
    game.press("Ctrl+Shift+S");
    game.type("q.pdf");
    game.press("Enter");
    game.click("Export…");
    game.press("Enter Enter");
    CHECK(readFile(game.scratch / "q.pdf").starts_with("%PDF"));

    game.press("Ctrl+E Right Enter");
    game.type("p");
    game.press("Enter");
    const std::string picture = readFile(game.scratch / "p.png");
    game.start({.file = game.scratch / "p.png", .edit = true});
    game.press("Ctrl+S Enter");
    CHECK(readFile(game.scratch / "p.png") == picture);
    CHECK(readMaze(readFile(game.scratch / "p.txt")).maze == edited(game));
}

TEST_CASE("what the clipboard cannot carry is refused in words") {
    Game game;
    game.edit(smallFile);
    game.press("Ctrl+Shift+V");
    CHECK(game.shows("more than this desktop"));
    game.desktop.clipboardText.assign(Host::clipboardLimit + 1, 'X');
    game.press("Enter Ctrl+Shift+V");
    CHECK(game.shows("16 MiB"));

    game.desktop.clipboardText.clear();
    game.edit(writeLevel({Maze::closed({2900, 2900}), {.pieces = {{{0, 0}, Piece::landmark}}}}));
    game.press("Ctrl+Shift+C");
    CHECK(game.shows("16 MiB"));
    CHECK(game.desktop.clipboardText.empty());
}

} // namespace clew::test
