// Grids with separators, grids of digits, and tables of walls.

#include "tests/cli/reading.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {
namespace {

TEST_CASE("Separated cells are the same maze as packed ones") {
    const std::string text =
        GENERATE("X X X X\nS . X X\nX . . F\nX X X X\n", "X,X,X,X\nS,.,X,X\nX,.,.,F\nX,X,X,X\n",
                 "x\tx\tx\tx\ns\tO\tx\tx\nx\tO\tO\tg\nx\tx\tx\tx\n", "████\nS ██\n█   \n████\n",
                 "1.0,1.0,1.0,1.0\n0.0,0.0,1.0,1.0\n1.0,0.0,0.0,0.0\n1.0,1.0,1.0,1.0\n",
                 "1.0e+00 1 1 1\n0.0e+00 0 1 1\n1.0e+00 0 0 0\n1.0e+00 1 1 1\n",
                 "maze = [[1,1,1,1],\n [0,0,1,1],\n [1,0,0,0],\n [1,1,1,1]]\n");
    CAPTURE(text);
    CHECK(readAs(text) == readAs("XXXX\nS.XX\nX..F\nXXXX\n"));
}

TEST_CASE("A grid of digits that could go either way asks which is wall") {
    constexpr std::string_view digits = "1 1 0\n0 1 0\n0 1 1\n";
    CHECK_THROWS_AS(readMaze(digits), AmbiguousFile);
    CHECK(readAs(digits, {.answers = {.wall = '0'}}) == readAs("S.X\nX.X\nX.F\n"));
}

TEST_CASE("A stray cell in a grid is named") {
    CHECK(has(readAs("1,1,1\n0,NA,0\n1,1,1\n"), "line 2: found 'NA'"));
}

TEST_CASE("Tables of walls have their own axes and ends") {
    const Maze mouse =
        readMaze("0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 0 0 0\n2 0 0 1 1 1\n2 1 1 1 0 0\n").maze;
    CHECK(mouse.start() == Square{0, 1});
    CHECK(mouse.isOpen({0, 0}, Direction::right));
    CHECK_FALSE(mouse.isOpen({0, 1}, Direction::right));

    const Maze table =
        readMaze(
            "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\"(2, 2)\",0,1,1,0\n")
            .maze;
    CHECK(table.start() == Square{1, 1});
    CHECK(table.finish() == Square{0, 0});
    CHECK(table.isOpen({1, 0}, Direction::down));
    CHECK_FALSE(table.isOpen({0, 0}, Direction::down));
    CHECK(readMaze("A title\nS;note;cell;E;W;N\n0;;(1, 1);1;0;0\n0;;(2, 1);1;0;0\n;;;;;\n1;;(1, "
                   "2);0;1;0\n0;;(2, 2);0;1;1\n")
              .maze == table);
}

TEST_CASE("A file of another known kind is called that") {
    CHECK(has(readAs("%PDF-1.5\n%\xB5\xED"), "PDF"));
    CHECK(has(readAs("PK\x03\x04\xFF"), "ZIP"));
    CHECK(has(readAs("<?xml version=\"1.0\"?>\n<svg/>"), "SVG"));
}

} // namespace
} // namespace clew::test
