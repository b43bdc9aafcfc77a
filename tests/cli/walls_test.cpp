// The Walls format and its two dialects.

#include "tests/cli/reading.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {
namespace {

using namespace std::string_literals;

/// The small maze, with something before it.
std::string above(std::string text) {
    text += smallFile;
    return text;
}

TEST_CASE("A Walls character gives the left and bottom walls") {
    Maze expected = Maze::open({3, 2});
    expected.setOpen({0, 0}, Direction::down, false);
    expected.setOpen({2, 0}, Direction::left, false);
    expected.setFinish({2, 0});

    const Reading reading = readMaze(smallFile);
    CHECK(reading.maze == expected);
    CHECK(reading.format == "walls");
    CHECK(writeMaze(expected) == smallFile);
}

TEST_CASE("A Walls file as people type it reads like a clean one") {
    const std::string text = GENERATE(
        as<std::string>{}, "3 2\r\n0 0\r\n2 0\r\nL.|\r\nL__\r\n", "3 2\r0 0\r2 0\rL.|\rL__\r",
        above("\xEF\xBB\xBF"), "3 2\n0 0\n2 0\nL.|\nL__", "\n3 2\n\n0 0\n2 0\n \nL.|\n\nL__\n\n",
        "  3 2 \n\t0 0\n2 0\t\n   L.|  \n L__\n", "3, 2\n0\t0\n2,0\nl.|\nl__\n", "3 2\n0 0\n2 0\n_.|\n|._\n");
    CAPTURE(text);
    CHECK(readAs(text) == smallFile);
    CHECK(readMaze(text).plain);
}

TEST_CASE("Titles, notes and dashes are read, and make a file not plain") {
    const std::string text = GENERATE(
        as<std::string>{}, above("Labyrinthe n\u00B0 3\n-----\n"), above("########## 7 * 7 ##########\n"),
        above("+-----+\n| Mine |\n+-----+\n"), above("type of maze: easy\n"),
        "3 2 [size]\n0 0\n2 0\n[the rows]\nL.| [7 * - ?]\nL__\n", "3 2\n0 0\n2 0\nL-|\nL__\n");
    CAPTURE(text);
    CHECK(readAs(text) == smallFile);
    CHECK_FALSE(readMaze(text).plain);
}

TEST_CASE("A broken Walls file is refused with the line and the cause") {
    CHECK(readAs("3 2\n0 0\n2 0\nL.|\n  L?_\n") ==
          "line 5, column 4: found '?', expected 'L', '|', '_' or '.'");
    CHECK(readAs("3 2\n0 0\n2 0\nL.\nL__\n") == "line 4, column 3: the row has 2 squares, expected 3");
    CHECK(readAs("3 2\r\n0 0\r\n2 0\r\nL.|\r\n") == "line 4: the file ends after 1 row, expected 2");
    CHECK(readAs(smallFile + "L__\n"s).starts_with("line 6: one row too many"));
    CHECK(readAs("3 2\n3 0\n2 0\nL.|\nL__\n").starts_with("line 2: the start is outside"));
    CHECK(readAs("3 2\n0 0\n2 -1\nL.|\nL__\n").starts_with("line 3: the finish is outside"));
    CHECK(readAs("3 0\n0 0\n0 0\n").starts_with("line 1: the size is 3x0"));
    CHECK(readAs("3 2\n0 0\n2 0\nL-|\nL._\n").starts_with("line 4, column 2: found '-'"));
    CHECK(readAs("3 2\n0 0\n2 0\nL.|\nL7_\n").starts_with("line 5, column 2: found '7', expected 'L'"));
    CHECK(
        readAs("3 2\n0 0\n2 0\nL\u2026|\nL__\n").starts_with("line 4, column 2: found the character U+2026"));
    CHECK(readAs("3 2\n0 O\n2 0\nL.|\nL__\n")
              .starts_with("line 2: this is not two whole numbers, expected the start"));
    CHECK(readAs("3 2\n0 0\nL.|\nL__\n").starts_with("line 3: the header is incomplete"));
    CHECK(readAs("L.|\nL__\n").starts_with("line 1: the header is incomplete"));
}

TEST_CASE("What is no maze at all is refused") {
    CHECK(readAs("") == "the file is empty, expected a maze");
    CHECK(readAs(" \r\n\n") == "the file is empty, expected a maze");
    CHECK(readAs("\nDear class,\nhere is this week's work.\n").starts_with("line 2: this is not a maze"));
    CHECK(readAs(above("title\n\xE9t\xE9\n")).starts_with("line 2: this is not UTF-8"));
    CHECK(readAs("3\0 \0"s).starts_with("line 1: this is not UTF-8"));
}

TEST_CASE("A size over the limit is refused, whatever its digits") {
    CHECK(readAs(smallFile, {.squareLimit = 6}) == smallFile);
    CHECK(readAs(smallFile, {.squareLimit = 5}) == "line 1: the size 3x2 is over the limit of 5 squares");
    for (const char* size : {"99999 99999", "4294967296 4294967296", "99999999999999999999999 1"})
        CHECK(has(readAs(size + "\n0 0\n0 0\nL\n"s), "limit of 100 million"));
}

TEST_CASE("The shape of a Seven file tells the order of its header") {
    const std::string expected = "3 2\n1 1\n2 0\n|__\nL__\n";
    CHECK(readAs("3 2\n1 1\n2 0\n__7\n*_7\n") == expected);
    CHECK(readAs("2 3\n1 1\n0 2\n__7\n*_7\n") == expected);
    CHECK(readAs("2 3\n1 1\n0 2\n__7\n*_7\n", {.importChoices = {HeaderOrder::columnsRows}}) == expected);
    CHECK(readMaze("3 2\n1 1\n2 0\n__7\n*_7\n").format == "seven");
    CHECK(readAs("2 3\n1 1\n0 2\n__7\n*_\n") == "line 5, column 3: the row has 2 squares, expected 3");
    CHECK(readAs("3 2\n1 1\n2 0\n_.7\n*_7\n").starts_with("line 4, column 2: found '.', expected '7'"));
}

TEST_CASE("A square Seven file is not guessed at") {
    const std::string text = "2 2\n0 0\n1 0\n77\n*|\n";
    CHECK_THROWS_AS(readMaze(text), AmbiguousFile);
    CHECK(readAs(text, {.importChoices = {HeaderOrder::columnsRows}}) == "2 2\n0 0\n1 0\n||\nL_\n");
    CHECK(readAs(text, {.importChoices = {HeaderOrder::rowsColumns}}) == "2 2\n0 0\n0 1\n||\nL_\n");
    CHECK(readAs("2 2\n0 0\n1 1\n77\n*|\n") == "2 2\n0 0\n1 1\n||\nL_\n");
}

TEST_CASE("Rows that fit both Walls and Seven are read only if there is one answer") {
    CHECK(readAs("3 1\n0 0\n2 0\n___\n") == "3 1\n0 0\n2 0\nL__\n");
    CHECK(readAs("1 3\n0 0\n0 2\n_|_\n") == "3 1\n0 0\n2 0\nL_L\n");
    CHECK(has(readAs("3 1\n0 0\n2 0\n_|_\n"), "expected the outer corner"));

    const Maze corridor = Maze::open({1, 20'000}); // its only L comes last
    CHECK(readMaze(writeMaze(corridor)).maze == corridor);
}

} // namespace
} // namespace clew::test
