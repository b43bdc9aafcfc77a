// Pictures in, shapes in the editor, and books out.

#include "engine/analysis/analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/generators/graph_generator.hpp"
#include "engine/shapes/shaped_maze.hpp"
#include "game/pictures/export.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/storage/library/maze_file.hpp"
#include "game/system/files.hpp"
#include "tests/cli/drawn_pictures.hpp"
#include "tests/game/harness.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {
namespace {

Maze mazeToDraw() {
    return generate(generatorKinds().front(), {{9, 7}, "picture"});
}

/// As a program that knows nothing of Clew's text chunk would save it.
std::string barePicture() {
    std::string png = exportPicture(std::array{Sheet{"", {mazeToDraw()}}}, {});
    const std::size_t chunk = png.find("iTXt") - 4;
    const auto length =
        256U * static_cast<unsigned char>(png[chunk + 2]) + static_cast<unsigned char>(png[chunk + 3]);
    return png.erase(chunk, length + 12);
}

Maze mazeBeingEdited(Game& game) {
    return game.top<EditorScreen>().currentLevel().maze();
}

TEST_CASE("a picture is confirmed before it is played, and its ends can be moved") {
    Game game;
    game.start({.file = game.scratch.write("scan.png", barePicture())});
    REQUIRE(game.shows("Found, in pink: 9 × 7 with thin walls"));
    game.press("Right Down");
    game.click("Use this maze");
    CHECK(runOf(game).player() == Square{1, 1});
}

TEST_CASE("a picture that is read by its pixels and shows no ends asks for two clicks") {
    Random random("round");
    Drawing round{roundMaze(random)};
    Game game;
    const std::filesystem::path file = game.scratch / "round.png";
    cairo_surface_write_to_png(round.surface.get(), file.c_str());
    game.start({.file = file});
    game.click("Read its pixels");
    REQUIRE(game.shows("Click the start"));
    const Point middle{640, 410};
    game.click(middle + Point{-240, -240}); // outside the rings, which is wall
    REQUIRE(game.shows("Click the start"));
    game.click(middle + Point{-12, 0});
    REQUIRE(game.shows("Now click the finish"));
    game.click(middle + Point{12, 0});
    game.click("Use this maze");
    const Square start = runOf(game).player();
    game.walk("R");
    CHECK(runOf(game).player().column > start.column);
    CHECK(std::abs(start.row - round.raster.size.rows / 2) < round.raster.size.rows / 4);
}

TEST_CASE("the editor makes a word, rolls it again, and undoes each") {
    Game game;
    game.edit(writeMaze(mazeToDraw()));
    game.press("W Tab");
    game.type("Ж");
    CHECK(game.shows("no shape for"));
    game.press("Backspace");
    game.type("Hi");
    game.click("Generate");
    const Maze word = mazeBeingEdited(game);
    CHECK(word.size() == Size{48, 28});
    CHECK(word.isRock({16, 0}));
    CHECK(analyse(word).unreachable == 0);
    game.press("A");
    CHECK(mazeBeingEdited(game) != word);
    CHECK(mazeBeingEdited(game).isRock({16, 0}));
    game.press("Ctrl+Z Ctrl+Z");
    CHECK(mazeBeingEdited(game) == mazeToDraw());
}

TEST_CASE("a long name grows the editor's maze, and is its title until the next word") {
    Game game;
    game.edit(writeMaze(mazeToDraw()));
    const auto make = [&](const std::string& word) {
        game.press("W Tab");
        game.type(word);
        game.click("Generate");
        return game.top<EditorScreen>().currentLevel().content->details.title;
    };
    CHECK(make("Isabella") == "Isabella");
    CHECK(mazeBeingEdited(game).size() == Size{117, 28});
    CHECK(analyse(mazeBeingEdited(game)).unreachable == 0);
    CHECK(make("Bo") == "Bo");
}

TEST_CASE("the editor counts a weave's loops, and does not call its bridges idle") {
    Game game;
    game.edit(writeLevel(woven(mazeToDraw(), 0, "weave")));
    CHECK(game.shows("Loops"));
    CHECK(game.shows("A woven maze"));
    CHECK_FALSE(game.shows("not matter"));
}

TEST_CASE("a picture that is dropped on the Shape dialog is a shape, and not a maze to open") {
    Game game;
    game.edit(writeMaze(mazeToDraw()));
    game.press("W");
    game.send(FileDropped{game.scratch.write("mask.png", barePicture())});
    CHECK(game.shows("mask.png"));
    CHECK(game.shows("A shape or a word"));
}

TEST_CASE("generating again fills only the selection") {
    Game game;
    game.edit(writeMaze(mazeToDraw()));
    game.press("5");
    game.drag({game.locate(Square{0, 0}), game.locate(Square{3, 6})});
    game.press("A");
    const Maze after = mazeBeingEdited(game);
    CHECK(after != mazeToDraw());
    CHECK(analyse(after).unreachable == 0);
    for (const Square square : Area{{5, 0}, {4, 7}}) CHECK(after.sides(square) == mazeToDraw().sides(square));
}

TEST_CASE("a chapter is exported as a book from the map") {
    Game game;
    game.start();
    game.click("Map");
    game.press("B");
    game.click("Choose a file…");
    game.type(game.scratch / "book.pdf");
    game.press("Enter");
    CHECK(readFile(game.scratch / "book.pdf").starts_with("%PDF"));
}

TEST_CASE("the editor exports a round maze") {
    Game game;
    const Level level = generateGraph(generatorKinds().front(), {RoundGrid{4}, "export"});
    game.scratch.write("round.txt", writeLevel(level));
    game.start({.file = game.scratch / "round.txt", .edit = true});
    game.press("Ctrl+E");
    game.click("Choose a file…");
    game.type(game.scratch / "round.png");
    game.press("Enter");
    CHECK(decodeMaze(readFile(game.scratch / "round.png"), {}).level() == level);
}

TEST_CASE("a book of new mazes is made from the menu") {
    Game game;
    game.start();
    game.click("Make a book");
    game.press("Down Ctrl+A");
    game.type("201");
    CHECK(game.shows("from 1 to 200"));
    game.press("Ctrl+A");
    game.type("3");
    game.click("Choose a file…");
    game.type(game.scratch / "gift.pdf");
    game.press("Enter");
    CHECK(readFile(game.scratch / "gift.pdf").starts_with("%PDF"));
}

} // namespace
} // namespace clew::test
