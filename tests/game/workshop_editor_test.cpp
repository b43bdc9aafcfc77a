#include "engine/formats/catalogue.hpp"
#include "engine/text/utf8.hpp"
#include "game/model/editing/reshape.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/system/files.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {
namespace {

EditSession& sessionOf(Game& game) {
    return game.top<EditorScreen>().document().editSession();
}

std::string corridorWith(std::string_view marks) {
    return "5 1\n0 0\n4 0\nL____\n\npieces:\n" + std::string(marks) + "\n";
}

/// The key and its door are the short way. The lower row is two moves longer, and needs neither.
std::string levelWithBypass() {
    Level level{Maze::open({5, 2}), {.pieces = {{{1, 0}, Piece::keyA}, {{3, 0}, Piece::doorA}}}};
    level.maze.setFinish({4, 0});
    return writeLevel(level);
}

} // namespace

TEST_CASE("a bypass is marked on its piece, and is played by a click or a key") {
    Game game;
    game.edit(levelWithBypass());
    CHECK(game.shows("A win can skip 1 piece"));
    CHECK(game.shows("Shortest wins"));
    const Point mark = game.locate("!");
    CHECK((mark - game.locate(Square{1, 0})).length() < (mark - game.locate(Square{0, 0})).length());
    game.click(mark);
    game.wait(5);
    CHECK(game.shows("Move 6 of 6"));
    CHECK(game.shows("Bypass: 6 moves"));
    CHECK_FALSE(sessionOf(game).history().canUndo());
    game.press("Esc N");
    CHECK(game.shows("Move 1 of 4"));
    game.press("B");
    CHECK(game.shows("Bypass: 6 moves"));
    game.press("B N");
    CHECK(game.shows("Move 1 of 4"));

    game.press("B Shift+Down");
    CHECK(game.shows("No win skips a key"));
}

TEST_CASE("the solution is shown by stages, and test play starts from any step") {
    Game game;
    game.edit(corridorWith("..aA."));
    game.press("J");
    CHECK(game.shows("Stage 1 of 2"));
    game.press("J");
    CHECK(game.shows("Stage 2 of 2"));
    CHECK(game.shows("Move 2 of 4"));
    game.click("Play from here");
    CHECK(runOf(game).player() == Square{2, 0});
    game.walk("R"); // the key came along
    CHECK(runOf(game).moves() == 3);

    game.press("Esc J Shift+P"); // the last step would leave nothing to play
    CHECK(runOf(game).player() == Square{3, 0});
    game.press("Esc Shift+J Shift+J");
    CHECK(game.shows("Move 0 of 4"));
    game.press("N P");
    CHECK(runOf(game).moves() == 0);
}

TEST_CASE("with no win, the squares that the ball can reach are shaded") {
    Game game;
    game.edit(corridorWith("..Aa."));
    CHECK(game.shows("only the squares shaded"));
    const auto findings = Inspector::findingsOn(sessionOf(game).snapshot(), false, ignoreProgress);
    CHECK(findings.isReachedInVain({1, 0}));
    CHECK_FALSE(findings.isReachedInVain({2, 0}));
}

TEST_CASE("a puzzle shows no marks on a sheet of ice, no rival, and no positions until asked") {
    Game game;
    game.edit(writeLevel({Maze::open({5, 5}),
                          {.pieces = {{{0, 4}, Piece::ice}, {{1, 4}, Piece::ice}, {{4, 0}, Piece::ice}}}}));
    const auto findings = Inspector::findingsOn(sessionOf(game).snapshot(), false, ignoreProgress);
    CHECK(findings.survey.idle.pieces == std::vector<Square>{{4, 0}});
    CHECK_FALSE(game.shows("Of those, lost"));
    game.click("Count positions");
    CHECK(game.shows("Of those, lost"));
    game.press("T");
    CHECK(game.shows("Thread"));
    CHECK_FALSE(game.shows("Rival"));
}

TEST_CASE("an end takes the place of a piece in one step, and a piece on an end is refused in words") {
    Game game;
    game.edit(corridorWith(".1~1."));
    const Level before = sessionOf(game).level();
    game.press("7");
    game.click(game.locate(Square{2, 0}));
    CHECK(sessionOf(game).maze().finish() == Square{2, 0});
    CHECK(sessionOf(game).level().details.pieces.size() == 2);
    game.press("Ctrl+Z");
    CHECK(sessionOf(game).level() == before);
    game.press("Left S");
    CHECK(sessionOf(game).level().details.pieces == Pieces{{{2, 0}, Piece::ice}}); // the twin goes too

    game.drag({game.locate(Square{4, 0}), game.locate(Square{1, 0})});
    CHECK(game.shows("S and F need a square each"));
    game.press("8");
    game.click(game.locate(Square{4, 0}));
    CHECK(game.shows("No piece goes on F"));
}

TEST_CASE("pins are no edit, and follow a resize and its undo") {
    Game game;
    game.edit(writeLevel({Maze::open({6, 4})}));
    EditSession& session = sessionOf(game);
    game.press("9");
    const Point wall = (game.locate(Square{2, 1}) + game.locate(Square{3, 1})) * 0.5;
    game.click(wall);
    CHECK(session.pins().has({{3, 1}, Direction::left}));
    game.click(wall);
    CHECK(session.pins().empty());
    game.click(game.locate(Square{4, 2}));
    game.press("Shift+Up Left Left Left Space");
    CHECK(session.pins().squares() == std::vector<Square>{{1, 2}, {4, 2}});
    CHECK_FALSE(session.history().canUndo());

    const Square offset{-2, 0};
    session.apply(History::Edit::between(session.level(),
                                         resized(session.level(), {4, 4}, offset, Ground::floor), offset));
    CHECK(session.pins().squares() == std::vector<Square>{{2, 2}});
    session.undo();
    CHECK(session.pins().squares() == std::vector<Square>{{4, 2}});
    CHECK(session.pins().has({{4, 1}, Direction::down}));
}

TEST_CASE("Make it harder keeps what is pinned") {
    Game game;
    const Level before{Maze::open({6, 5}), {.pieces = {{{2, 1}, Piece::ice}, {{3, 3}, Piece::ice}}}};
    game.edit(writeLevel(before));
    game.press("9");
    game.click(game.locate(Square{2, 1}));
    game.press("Up Left Left");
    for (int column = 0; column < 5; ++column) game.press("Shift+Right Shift+Down Right");
    game.press("Shift+H");
    const Level& after = sessionOf(game).level();
    REQUIRE(after != before);
    CHECK(pieceAt(after.details.pieces, {2, 1}) == Piece::ice);
    CHECK(sessionOf(game).pins().walls().size() == 10);
    for (const WallSide& wall : sessionOf(game).pins().walls())
        CHECK(after.maze.isOpen(wall.square, wall.side));
}

TEST_CASE("tips are added, changed and removed in the window, as one undo step a visit") {
    Game game;
    game.edit(corridorWith("....."));
    game.press("T");
    game.click("Write tips");
    game.type("Go {move}");
    game.click("Add another tip");
    game.click("A line of advice");
    game.type("Turn back");
    game.press("Down Left Left Enter Ctrl+S");
    CHECK(has(readFile(game.scratch / "maze.txt"), "tip: start Go {move}\ntip: dead-end Turn back\n"));

    game.press("Shift+T");
    game.click("Remove this tip");
    game.click("Turn back");
    game.press("End");
    game.type("!");
    game.press("Esc");
    CHECK(sessionOf(game).level().details.tips == std::vector<Tip>{{Tip::When::deadEnd, "Turn back!"}});
    game.press("Ctrl+Z");
    CHECK(sessionOf(game).level().details.tips.size() == 2);
    game.press("Ctrl+Z");
    CHECK(sessionOf(game).level().details.tips.empty());
}

TEST_CASE("a click in a text field places the caret, and a drag or Shift selects") {
    Game game;
    game.edit(writeLevel({Maze::open({3, 3}), {.title = "mmmm"}}));
    const auto title = [&] { return sessionOf(game).level().details.title; };
    game.press("T");
    const Point middle = game.locate("mmmm");
    game.click(middle);
    game.type("é");
    CHECK(title() == "mmémm");
    game.press("Shift+Left Shift+Left Ctrl+X End Ctrl+V");
    CHECK(title() == "mmmmé");
    game.screen();
    game.drag({middle, middle + Point{200, 0}});
    game.type("x");
    CHECK(title() == "mmx");
}

TEST_CASE("a drag in text that runs both ways, or is long, cuts no letter in two") {
    const std::string mixed = "שלום abc مرحبا 12 ";
    std::string lengthy;
    for (int copy = 0; copy < 30; ++copy) lengthy += mixed;
    for (const std::string& text : {mixed, lengthy}) {
        Game game;
        game.edit(writeLevel({Maze::open({3, 3})}));
        game.press("T");
        const Point titleField = game.locate("The file's name");
        game.type(text);
        for (const double from : {-40.0, 0.0, 35.0}) {
            game.screen();
            game.drag({titleField + Point{from, 0}, titleField + Point{from + 30, 0}});
            game.screen();
            game.type("x");
        }
        const std::string& title = sessionOf(game).level().details.title;
        CHECK(std::ranges::count(title, 'x') > 0);
        CHECK(title.size() > text.size() / 4);
        CHECK(utf8Length(title) == title.size());
    }
}

} // namespace clew::test
