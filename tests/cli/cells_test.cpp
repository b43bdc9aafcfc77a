// Grids with separators, grids of digits, and tables of walls.

#include "engine/text/wording.hpp"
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
    CHECK(readAs(digits, {.importChoices = {.wall = '0'}}) == readAs("S.X\nX.X\nX.F\n"));
}

TEST_CASE("A stray cell in a grid is named") {
    const auto [text, message] = GENERATE(table<std::string, std::string>(
        {{"1,1,1\n0,NA,0\n1,1,1\n", "line 2, column 3: found 'NA'"},
         {"X X X\nX . Q\nX X X\n", "line 2, column 5: found 'Q'"},
         {"\n3 2\nX, X, X\n\n., Q, .\n", "line 5, column 4: found 'Q'"},
         {"1111\n0050\n1111\n", "line 2, column 3: found '5'"},
         {"1 1 1\n0 * 0\n1 1 1\n", "line 2, column 3: found '*'"},
         {"1 1 1\n0 -1 0\n1 1 1\n", "line 2, column 3: found '-1'"},
         {"1 1 1 1 1 1\n0 9 0 0 0 0\n1 1 1 1 1 1\n", "line 2, column 3: found '9'"},
         {"1,1,1\n0,0,2\n1,1,1\n", "line 2, column 5: found '2'"},
         {"1,1,1\n3,3,2\n1,1,1\n", "line 2, column 1: found '3'"},
         {",0,1\n0,1,1\n1,0,8\n", "line 3, column 5: found '8'"},
         {"m = [\n [1, 1, 1],\n [0, 4, 0]]\n", "line 3, column 6: found '4'"},
         {"[\"XXX\",\n \".Q.\"]\n", "line 2, column 4: found 'Q'"},
         {"wwww\n#..w\nwwww\n", "line 1, column 1: found 'w', expected a wall"},
         {"oooo\no##o\noooo\n", "line 1, column 1: found 'o', expected a wall"},
         {"5555\n5..5\n5555\n", "line 1, column 1: found '5'"},
         {"X,S,X\nF,.,S\n", "line 2, column 5: a second start"},
         {"X,X\n.,.,.\n", "line 2, column 5: the row has 3 squares"}}));
    CAPTURE(text, readAs(text));
    CHECK(readAs(text).starts_with(message));
}

TEST_CASE("One 2 and one 3 among digits are the ends") {
    const std::string text =
        GENERATE("111111\n130021\n111111\n", "1 1 1 1 1 1\n1 3 0 0 2 1\n1 1 1 1 1 1\n",
                 "3 6\n111111\n130021\n111111\n", "1,1,1,1,1,1\n1,3,0,0,2,1\n1,1,1,1,1,1\n",
                 "1,1,1,1,1,1\n1.0,3.0,0.0,0.0,2.0,1.0\n1,1,1,1,1,1\n",
                 "1  1  1  1  1  1\n1  3  0  0  2  1\n1  1  1  1  1  1\n",
                 "[[1,1,1,1,1,1],[1,3,0,0,2,1],[1,1,1,1,1,1]]", "000000\n03  20\n000000\n");
    CAPTURE(text);
    CHECK(readAs(text) == "XXXXXX\nXF..SX\nXXXXXX\n");
    CHECK(readAs("1 1 1 1 1 1\n3 0 0 0 0 2\n1 1 1 1 1 1\n") == "XXXXXX\nF....S\nXXXXXX\n");
}

TEST_CASE("A first line that is like the rows below is a row, and not a size") {
    CHECK(readAs("0003\n0110\n0110\n2000\n", {.importChoices = {.wall = '1'}}) == "...F\n.XX.\n.XX.\nS...\n");
    CHECK(readAs("000\n##0\n000\n") == "...\nXX.\n...\n");
    CHECK(readAs("0 0\n0 000\n") == "X.X..\nX.XXX\n");
    CHECK(readAs("3 3\n101\n101\n101\n") == "X.X\nX.X\nX.X\n");
}

TEST_CASE("Among walls of #, 0 is path") {
    const std::string text =
        GENERATE("0000B\nA00#0\n", "0,0,0,0,B\nA,0,0,#,0\n", "0 0 0 0 B\nA 0 0 # 0\n", "5 2\n0000B\nA00#0\n");
    CAPTURE(text);
    CHECK(readAs(text) == "....F\nS..X.\n");
    CHECK(has(readAs("0000\n0 #0\n0000\n"), "found '0'"));
}

TEST_CASE("An index round a grid is left out") {
    const int side = GENERATE(4, 12);
    const bool hasTop = GENERATE(false, true);
    const bool hasLeft = GENERATE(false, true);
    std::string text = hasTop && hasLeft ? "," : "";
    for (int column = 0; hasTop && column < side; ++column)
        text += std::to_string(column) + (column + 1 < side ? ',' : '\n');
    std::string expected;
    for (int row = 0; row < side; ++row) {
        if (hasLeft) text += std::to_string(row) + ',';
        for (int column = 0; column < side; ++column) {
            text += std::string(row == 1 ? "0" : "1") + (column + 1 < side ? ',' : '\n');
            expected += row == 1 ? '.' : 'X';
        }
        expected += '\n';
    }
    CAPTURE(text);
    CHECK(readAs(text) == expected);
    CHECK(readAs(replaced(text, "\n", ",\n")) == expected);
}

TEST_CASE("A way of writing mazes that is not read is called what it is") {
    const auto [text, message] = GENERATE(table<std::string, std::string>(
        {{"4 2\n0 1\n3 1\n####\n....\n", "line 2: this header is not understood"},
         {"4 2\n0 1\n####\n#  #\n", "line 2: this header is not understood"},
         {"Week 3\n4\n2\n####\n....\n", "line 3: this header is not understood"},
         {"4 2\nstart 0 1\n####\n....\n", "line 2: this header is not understood"},
         {"4 2\n0 1\n3 1\n1 1 1 1\n0 0 0 0\n", "line 2: this header is not understood"},
         {"4 2\n1 1\n2 1\n****\n*  *\n", "line 2: this header is not understood"},
         {" _ _ _\n|  _  |\n|_|_ _|\n", "line 1: this is a drawing with no posts"},
         {"Maze\n --- ---\n| S   F |\n --- ---\n", "line 2: this is a drawing with no posts"},
         {R"({"cells": [{"x": 0, "top": true}, {"x": 1, "top": true}]})", "this is JSON with an object"},
         {"[\n {\n  \"open\": 1\n },\n {\n  \"open\": 0\n }\n]\n", "this is JSON with an object"}}));
    CAPTURE(text, readAs(text));
    CHECK(readAs(text).starts_with(message));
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
TEST_CASE("a Walls file that is cut short anywhere is never read as a grid of digits") {
    const std::string_view whole = "3 2\n0 0\n1 0\nL.|\nL__";
    for (std::size_t length = 0; length < whole.size(); ++length)
        CHECK_THROWS_AS(readMaze(whole.substr(0, length), {gameSquareLimit}), FormatError);
}

} // namespace clew::test
