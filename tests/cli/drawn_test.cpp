// The printed form, and reading it and its relatives back.

#include "engine/formats/printed.hpp"
#include "tests/cli/reading.hpp"
#include "tests/support/catch.hpp"

namespace clew::test {
namespace {

TEST_CASE("A wall maze prints as posts and walls") {
    const Route route{Direction::right, Direction::down, Direction::right, Direction::up};
    CHECK(printed(readMaze(smallFile).maze, route) == "+---+---+---+\n"
                                                      "| S   * | F |\n"
                                                      "+---+   +   +\n"
                                                      "|     *   * |\n"
                                                      "+---+---+---+\n");
    CHECK(printed(Maze::open({1, 1})) == "+---+\n| S |\n+---+\n");
}

TEST_CASE("A block maze prints in its own letters") {
    const auto reprinted = [](std::string_view text, const Route& route) {
        const Reading reading = readMaze(text);
        return printed(reading.maze, route, reading.letters);
    };
    const Route route{Direction::right, Direction::down};
    CHECK(reprinted("..X\nX.X\n", route) == "S*X\nXFX\n");
    CHECK(reprinted("--@-\n@-@@\n", route) == "S*@-\n@F@@\n");
    CHECK(reprinted("A # \n#B##\n", route) == "S*# \n#F##\n");
    CHECK(reprinted("3 2\nS# \nF# \n", {}) == "S#.\nF#.\n"); // the last column would not show
}

TEST_CASE("Posts may be at any even spacing") {
    const std::string text = GENERATE(
        as<std::string>{}, "o---o---o---o\n| S     | G |\no---o   o   o\n|           |\no---o---o---o\n",
        "+-+-+-+\n|S *|F|\n+-+*+ +\n|  ***|\n+-+-+-+",
        "+--+--+--+\n|     |  |\n|S    | F|\n+--+  +  +\n|        |\n|        |\n+--+--+--+\n",
        "My maze\r\n\r\n  +-+-+-+ \r\n  |S  |F\r\n  +-+ + +\r\n\r\n  +-+-+-+\r\n\r\n");
    CAPTURE(text);
    CHECK(readAs(text) == smallFile);
    CHECK(readMaze(text).format == "drawn");
}

TEST_CASE("Of several goals the finish is the nearest by path") {
    CHECK(readMaze("o-o-o-o-o\n|G|S   G|\no o o-o-o\n|       |\no-o-o-o-o\n").maze.finish() == Square{3, 0});
    CHECK(readMaze("o-o-o-o\n|S|G G|\no-o-o-o\n").maze.finish() == Square{1, 0});
}

TEST_CASE("A drawing with no marks has its ends at two gaps, or else in the corners") {
    CHECK(readAs("+-+ +\n|   |\n+ +-+\n    |\n+-+-+\n") == "2 2\n1 0\n0 1\n|_\nL_\n");
    CHECK(readAs("+-+ +\n|   |\n+ +-+\n|   |\n+-+-+\n") == "2 2\n0 0\n1 1\n|_\nL_\n");
}

TEST_CASE("A broken drawing is refused with the line and the cause") {
    CHECK(readAs("+--+--+\n|S ?F |\n+--+--+\n").starts_with("line 2, column 4: found '?'"));
    CHECK(readAs("+--+--+\n|S| F |\n+--+--+\n").starts_with("line 2, column 3: found '|'"));
    CHECK(readAs("+--+--+\n|S  F |\n+---+-+\n").starts_with("line 3, column 4: found '-', expected a post"));
    CHECK(readAs("+--+--+\n|S  F |\n+- +--+\n").starts_with("line 3, column 3: found a space"));
    CHECK(readAs("+--+--+\n|S  F |\n+--+-\n").starts_with("line 3, column 6: found the end of the line"));
    CHECK(readAs("+--+--+\n|S  F  |\n+--+--+\n")
              .starts_with("line 2, column 8: this is right of the top wall"));
    CHECK(readAs("?--+--+\n|S  F |\n+--+--+\n").starts_with("line 1, column 1: found '?'"));
    CHECK(readAs("+--+--+\n|S  F |\n").starts_with("line 1: this is the only line of posts"));
    CHECK(readAs("+--+--+\n|S  F |\n+--+--+\n|     |\n").starts_with("line 4: this is below the last line"));
    CHECK(readAs("+--+--+\n|S    |\n+--+--+\n").starts_with("line 2, column 2: a start with no finish"));
    CHECK(readAs("+-+-+-+\n|S F G|\n+-+-+-+\n").starts_with("line 2, column 6: a second finish"));
    CHECK(readAs("+-+-+\n|S F|\n| | |\n+-+-+\n")
              .starts_with("line 3, column 3: found '|', expected the same walls"));
    CHECK(readAs("+-+\n|S|\n+ +\n| |\n|F|\n+-+\n") == "line 6: the row above is 2 lines high, expected 1");
    CHECK(has(readAs("+-+-+\n|S F|\n+-+-+\n", {.squareLimit = 1}), "limit"));
}

} // namespace
} // namespace clew::test
