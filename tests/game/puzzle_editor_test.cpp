#include "engine/analysis/analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/puzzle/survey.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/lab/lab_screen.hpp"
#include "game/system/files.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_puzzles.hpp"

namespace clew::test {
namespace {

constexpr const char* hallFile = "5 1\n0 0\n4 0\nL____\n";

Level inEditor(Game& game) {
    return *game.top<EditorScreen>().document().editSession().snapshot();
}

std::string savedGrid(Game& game) {
    game.press("Ctrl+S");
    const std::string text = readFile(game.scratch / "maze.txt");
    return has(text, "pieces:\n") ? text.substr(text.find("pieces:\n") + 8) : "";
}

} // namespace

TEST_CASE("pieces are placed by keyboard, with one Minotaur and portals in pairs") {
    Game game;
    game.edit(hallFile);
    game.press("8 Space");
    CHECK(savedGrid(game).empty()); // not on S
    game.press("Right Space Right Space");
    CHECK(savedGrid(game) == "..M..\n");
    game.press("Tab Tab Left Space");
    CHECK(savedGrid(game) == "..M..\n"); // half a pair is not in the level
    game.press("Right Right Space");
    CHECK(savedGrid(game) == ".1M1.\n");
    game.press("Ctrl+Z");
    CHECK(savedGrid(game) == "..M..\n");
}

TEST_CASE("a paste follows the pointer or the arrows, and is no edit until it is put down") {
    Game game;
    Level level{Maze::open({9, 7})};
    level.details.pieces[{1, 1}] = Piece::lever;
    game.edit(writeLevel(level));
    const auto leversSeen = [&] {
        return squaresOf(game.top<EditorScreen>().document().editSession().level().details.pieces,
                         Piece::lever);
    };
    using Squares = std::vector<Square>;
    game.press("5");
    game.drag({game.locate(Square{1, 1}), game.locate(Square{2, 2})});
    game.press("Ctrl+C Ctrl+V");
    game.send(PointerMoved{game.locate(Square{5, 3})});
    CHECK(leversSeen() == Squares{{1, 1}, {5, 3}});
    game.send(PointerMoved{game.locate(Square{4, 4})});
    CHECK(leversSeen() == Squares{{1, 1}, {4, 4}});
    CHECK(game.app->title() == "maze.txt - Clew");
    game.press("Esc");
    CHECK(leversSeen() == Squares{{1, 1}});

    game.press("Ctrl+V");
    game.click(game.locate(Square{5, 2}));
    game.press("Ctrl+V Down Down Left Space");
    CHECK(leversSeen() == Squares{{1, 1}, {4, 4}, {5, 2}});
    game.press("Ctrl+Z");
    CHECK(leversSeen() == Squares{{1, 1}, {5, 2}});

    game.press("Ctrl+V Ctrl+S"); // what is seen is what is saved
    CHECK(squaresOf(readMaze(readFile(game.scratch / "maze.txt")).details.pieces, Piece::lever).size() == 3);
}

TEST_CASE("a tool tells what it does while the pointer rests on it") {
    Game game;
    game.edit(hallFile);
    CHECK_FALSE(game.shows("dig a corridor"));
    game.send(PointerMoved{game.locate("Carve")});
    CHECK(game.shows("dig a corridor"));
}

TEST_CASE("pieces are painted and rubbed out by mouse, and come back with a draft") {
    Game game;
    game.edit(hallFile);
    const Point start = game.locate("S");
    const Point step = (game.locate("F") - start) * 0.25;
    game.press("8 Tab");
    game.drag({start, start + step * 4});
    game.click(start + step * 2, Button::right);
    const Level painted = inEditor(game);
    CHECK(painted.details.pieces == Pieces{{{1, 0}, Piece::ice}, {{3, 0}, Piece::ice}});
    game.wait(5);
    game.start();
    game.press("Enter");
    CHECK(inEditor(game) == painted);
}

TEST_CASE("whatever keys are pressed in the editor, the puzzle can be saved and opened again") {
    const auto keys = std::to_array<std::string_view>({"8 Space",
                                                       "8 Tab Space",
                                                       "8 Shift+Tab Space",
                                                       "Up",
                                                       "Right",
                                                       "Down",
                                                       "Left",
                                                       "Right Down",
                                                       "S",
                                                       "F",
                                                       "M",
                                                       "Shift+Right",
                                                       "1 Space Right Space",
                                                       "4 Space Right Down Space",
                                                       "5 Space Right Down Space",
                                                       "Ctrl+Right",
                                                       "Ctrl+Up",
                                                       "Ctrl+C",
                                                       "Ctrl+X",
                                                       "Ctrl+V",
                                                       "X",
                                                       "Y",
                                                       "Z",
                                                       "Delete",
                                                       "Ctrl+Z",
                                                       "Ctrl+Y",
                                                       "T Down Down Down Down Down Down Down Down Right Esc",
                                                       "T Down Down Down Down Down Down Down Down Left Esc",
                                                       "T Down Down Down Down Down Down Left Esc",
                                                       "T Down Down Down Down Down Down Right Esc",
                                                       "Ctrl+Delete",
                                                       "A"});
    Random random("edit puzzles");
    for (int round = 0; round < 40; ++round) {
        Level begun = anyPuzzle(random);
        if (round % 2 == 0) begun = withThread(begun, 1 + random.below(4));
        if (round % 8 == 0) begun.details.pieces.clear();
        if (!begun.isPuzzle()) continue;
        Game game;
        game.edit(writeLevel(begun));
        for (int press = 0; press < 100; ++press) {
            game.press(keys.at(random.below(keys.size())));
            const Level level = inEditor(game);
            INFO(writeLevel(level));
            REQUIRE(readMaze(writeLevel(level)).level() == level);
        }
    }
}

TEST_CASE("the editor gives a puzzle's par, steps its solution and names what does not matter") {
    Game game;
    game.edit(hallFile + std::string("\npieces:\n.~>..\n"));
    CHECK(game.shows("Par is the same without the arrows."));
    game.press("N N");
    CHECK(game.shows("Move 2 of 3"));
}

TEST_CASE("the editor sets the thread, a step of undo at a time, and gives the shortest that wins") {
    Game game;
    game.edit(hallFile + std::string("\nrival: stack\n"));
    game.press("8");
    game.click("Thread off");
    CHECK(inEditor(game).details == Details{.threadLinks = 6});
    CHECK(game.shows("a thread sends it away"));
    game.click("Shortest that wins: 4");
    CHECK(inEditor(game).details.threadLinks == 4);
    game.press("N N");
    CHECK(game.shows("Move 2 of 4"));

    game.press("T Down Down Down Down Down Down Left Left Esc");
    CHECK(game.shows("2 links"));
    CHECK(game.shows("No way to win"));
    CHECK(game.shows("Shortest that wins: 4"));
    game.press("Shift+Right");
    CHECK(game.shows("No length wins"));
    game.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
    CHECK(inEditor(game).details.challenge.rival);
}

TEST_CASE("a peg brings a thread, and goes with it") {
    Game game;
    game.edit(hallFile);
    game.press("8 Shift+Tab Shift+Tab Right Space");
    const Details withPeg{.pieces = {{{1, 0}, Piece::peg}}, .threadLinks = 6};
    CHECK(inEditor(game).details == withPeg);
    CHECK(game.shows("now has one of 6 links"));

    game.click("Thread on");
    CHECK(inEditor(game).details == Details{});
    CHECK(game.shows("1 peg went with it"));
    game.press("Ctrl+Z");
    CHECK(inEditor(game).details == withPeg);
}

TEST_CASE("the shortest thread wins, and no shorter one does") {
    Random random("shortest threads");
    int winnable = 0;
    for (int round = 0; round < 60; ++round) {
        const Level level = withThread(anyPuzzle(random), 7);
        if (level.details.threadLinks == 0 || level.maze.size().squares() > 16) continue;
        const ShortestThread shortest = findShortestThread(level);
        const bool isFound = shortest.outcome == Outcome::found;
        winnable += isFound ? 1 : 0;
        for (int links = 1; links <= (isFound ? shortest.links : 16); ++links)
            REQUIRE(shortestWin(withThread(level, links)).length().has_value() == (links == shortest.links));
    }
    CHECK(winnable > 5);
}

TEST_CASE("the Lab has the thread of the position in hand, and of the route's end") {
    Game game;
    game.start(
        {.file = game.scratch.write("maze.txt", hallFile + std::string("\nthread: 4\n")), .lab = true});
    const Pane& stack = game.top<LabScreen>().panes().front();
    game.press("Right Right");
    CHECK(stack.thread() == std::vector<Square>{{0, 0}, {1, 0}});
    game.press("End");
    game.wait(5);
    CHECK(stack.thread().size() == 5);
}

TEST_CASE("Make it harder raises the rating, and is one step of undo") {
    Game game;
    game.edit(stallFile);
    const Level before = inEditor(game);
    game.press("Shift+H");
    CHECK(surveyPuzzle(inEditor(game)).difficulty > surveyPuzzle(before).difficulty);
    game.press("Ctrl+Z");
    CHECK(inEditor(game) == before);
}

TEST_CASE("the analysis shows what is behind the rating, and Make it harder says when that is 5") {
    Game game;
    const Level level{generate(generatorKinds().front(), {{20, 20}, "panel", 0.5})};
    const Effort effort = analyse(level.maze).effort;
    game.edit(writeLevel(level));
    game.finishWork();
    CHECK(game.shows(fmt::format("{}\nWasted moves\n{}\nFalse leads\n{:.1f}\nDifficulty", effort.wastedMoves,
                                 effort.falseLeads, effort.difficulty())));

    game.edit(writeLevel({generate(generatorKinds().front(), {{100, 100}, "hardest"})}));
    game.press("Shift+H");
    CHECK(game.shows("It already rates 5"));
}

TEST_CASE("the Lab searches a puzzle's positions, and says why only two solvers can") {
    Game game;
    game.start({.file = game.scratch.write("maze.txt", stallFile), .lab = true});
    CHECK(game.shows("Stack against Shortest"));
    CHECK(game.desktop.sprites.count("minotaur") == 2);
    game.press("End");
    game.wait(5);
    CHECK(game.shows("route 8"));
    game.press("1");
    CHECK(game.shows("not offered"));
    CHECK_FALSE(game.shows("Greedy"));
}

} // namespace clew::test
