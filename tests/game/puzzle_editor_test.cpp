#include "engine/formats/catalogue.hpp"
#include "engine/puzzle/survey.hpp"
#include "game/screens/editor/editor_screen.hpp"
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
                                                       "Ctrl+Y"});
    Random random("edit puzzles");
    for (int round = 0; round < 40; ++round) {
        const Level begun = anyPuzzle(random);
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
    CHECK(game.shows("Par is the same without: arrows."));
    game.press("N N");
    CHECK(game.shows("Move 2 of 3"));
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
