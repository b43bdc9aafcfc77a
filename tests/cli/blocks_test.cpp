#include "tests/cli/reading.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

namespace clew::test {
namespace {

TEST_CASE("Every block alphabet and header gives the same maze") {
    const std::string text =
        GENERATE(as<std::string>{}, "XXXX\nXF.X\nX.SX\n", "####\n#E #\n# S#\n", "@@@@\n@B-@\n@-A@",
                 "####\n#G*#\n#.S#\n", "4 3\n####\n#F #\n# S#\n", "3 4\r\n####  \r\n#F #\r\n\r\n# S#\r\n",
                 "Week 2\n\n  3, 4\n  ####\n  #F #\n  # S#\n",
                 "type octile\nheight 3\nwidth 4\nmap\n@TT@\n@F.@\nT.S@\n", "\nXXXX \n\n  XF.X\n\tX.SX\n\n",
                 "   ####\n   #F #\n   # S#\n");
    CAPTURE(text);
    const Reading reading = readMaze(text);
    CHECK(reading.maze == blockMaze({"XXXX", "XF.X", "X.SX"}));
    CHECK(reading.format == "blocks");
    CHECK(reading.plain == has(text, "X"));
}

TEST_CASE("Unmarked ends are the two gaps, or else the first and last path") {
    CHECK(readMaze("XXXXX\nX....\n....X\nXXXXX\n").maze == blockMaze({"XXXXX", "X...S", "F...X", "XXXXX"}));
    CHECK(readMaze("X...X\nX...X\nXX..X\n").maze == blockMaze({"X.S.X", "X...X", "XXF.X"}));
    CHECK(readMaze("XXX\n...\nXXX\n").maze == blockMaze({"XXX", "S.F", "XXX"}));
    CHECK(readMaze("X..X\n....\nXXXX\n").maze == blockMaze({"XS.X", "...F", "XXXX"}));
    CHECK(readMaze("X...\nX..X\nX..X\n").maze == blockMaze({"XS..", "X..X", "X.FX"}));
    CHECK(readMaze("X....X\n").maze == blockMaze({"XS..FX"}));
    CHECK(readMaze("...").maze == blockMaze({"S.F"}));
}

TEST_CASE("S and F are saved only where the rule would not find them") {
    CHECK(writeMaze(blockMaze({"S.X", "X.F"})) == "..X\nX..\n");
    CHECK(writeMaze(blockMaze({"F.X", "X.S"})) == "F.X\nX.S\n");

    Maze shared = blockMaze({"S.F"});
    shared.setFinish(shared.start());
    CHECK_THROWS_AS(writeMaze(shared), FormatError);
}

TEST_CASE("Where space is path, stripped and padded rows read the same") {
    const Maze expected = blockMaze({"XXXX", "XS..", "....", "..FX"});
    CHECK(readMaze("####\n#S\n\n  F#\n").maze == expected);
    CHECK(readMaze("\n####   \n#S     \n  \n  F# \n \n").maze == expected);
    CHECK(readMaze("4 4\n####\n#S  \n    \n  F#\n").maze == expected);
    CHECK(readMaze(" S#\n  F\n").maze == blockMaze({".SX", "..F"}));
}

TEST_CASE("A broken block file is refused with the line and the cause") {
    CHECK(readAs("XXX\nX.\nXXX\n") == "line 2, column 3: the row has 2 squares, expected 3");
    CHECK(readAs("XXX\nX..X\n") == "line 2, column 4: the row has 4 squares, expected 3");
    CHECK(readAs("3 2\n###\n#S\n") == "line 3, column 3: the row has 2 squares, expected 3");
    CHECK(readAs("3 3\n###\nS F\n") == "line 3: the file ends after 2 rows, expected 3");
    CHECK(readAs("3 1\nS F\n###\n").starts_with("line 3: one row too many"));
    CHECK(readAs("##!\n# #\n").starts_with("line 1, column 3: found '!', expected a wall"));
    CHECK(readAs("XTX\n...\n").starts_with("line 1, column 2: found 'T'"));
    CHECK(readAs("XSX\n...\n").starts_with("line 1, column 2: a start with no finish"));
    CHECK(readAs("XXX\n..E\n").starts_with("line 2, column 3: a finish with no start"));
    CHECK(readAs("XSX\nA.F\n") == "line 2, column 1: a second start, expected only the one on line 1");
    CHECK(readAs("XSX\nG.F\n").starts_with("line 2, column 3: a second finish"));
    CHECK(readAs("*****\nS . F\n*****\n").starts_with("line 1, column 1: '*' marks a route"));
    CHECK(readAs("XX\nXX\n").starts_with("every square is wall"));
    CHECK(readAs("type octile\nheight 1\nmap\n..\n") ==
          "line 3: the Moving AI header is incomplete, expected 'width'");
    CHECK(has(readAs("99999 99999\n#\n"), "limit of 100 million"));
    CHECK(has(readAs("type octile\nheight 99999\nwidth 99999\nmap\n"), "limit of 100 million"));
    CHECK(has(readAs("## ##\n\n\n#\n", {.squareLimit = 19}), "5x4 is over the limit"));
}

} // namespace
} // namespace clew::test
