#include "engine/formats/printed.hpp"
#include "tests/cli/reading.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"
#include "tests/support/sample_puzzles.hpp"

namespace clew::test {
namespace {

const std::string keepSection =
    "\ntitle: The keep: [west]\nidea: Mind the gate.\nauthor: Ψ\nscene: moon\nfog: yes\ntarget: 9\n"
    "rival: a-star 2.5\ntip: start Hold {run} to run\ntip: dead-end Go back\npieces:\n*..\n.*.\n";

Details keepDetails() {
    return {.title = "The keep: [west]",
            .idea = "Mind the gate.",
            .author = "Ψ",
            .scene = "moon",
            .challenge = {true, RivalChoice{findSolver("a-star"), 2.5}, 9},
            .tips = {{Tip::When::start, "Hold {run} to run"}, {Tip::When::deadEnd, "Go back"}},
            .pieces = {{{0, 0}, Piece::landmark}, {{1, 1}, Piece::landmark}}};
}

std::string replaced(std::string text, std::string_view part, std::string_view with) {
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; at += with.size())
        text.replace(at, part.size(), with);
    return text;
}

Details anyDetails(const Maze& maze, Random& random) {
    const auto text = [&] {
        return std::array<std::string, 6>{"", "", "7 * 7", "fog: yes", "L_|. [x]", "迷路"}.at(
            random.below(6U));
    };
    Details details{text(), text(), text(), text(), {.fog = random.coin()}};
    if (random.coin()) details.challenge.target = random.below(500);
    if (random.coin())
        details.challenge.rival = RivalChoice{&solverKinds()[random.below(solverKinds().size())]};
    if (details.challenge.rival && random.coin())
        details.challenge.rival->pace = (1 + random.below(999)) / 7.0;
    while (random.coin())
        details.tips.push_back({tipMoments.at(random.below(tipMoments.size())).value, "a: b"});
    while (random.coin()) details.pieces[anySquare(maze.size(), random)] = Piece::landmark;
    dropBuriedPieces(maze, details.pieces);
    return details;
}

TEST_CASE("Version 1 of the level section is read whole below Walls and Blocks, and written back the same") {
    for (const std::string& maze : {std::string(smallFile), std::string("..X\nX..\n")}) {
        const Reading reading = readMaze(maze + keepSection);
        CHECK(reading.details == keepDetails());
        CHECK(reading.plain);
        CHECK(writeLevel({reading.maze, reading.details}) == maze + keepSection);
    }
}

TEST_CASE("A section may be typed as loosely as a maze") {
    const std::string clean = smallFile + keepSection;
    for (const std::string& typed :
         {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), replaced(clean, "\n", " \t\n\n  "),
          replaced(clean, "\n\n", "\n"), smallFile + replaced(keepSection, " ", "\u00A0"),
          "\xEF\xBB\xBF" + clean.substr(0, clean.size() - 1),
          replaced(replaced(clean, "fog: yes", "FOG :Yes"), "a-star ", "A-Star\t"),
          replaced(clean, "title: The keep: [west]\n", "") + "Title: The keep: [west]",
          "Week 3\n------\nName: someone\n" + clean}) {
        INFO(typed);
        CHECK(readMaze(typed).level() == readMaze(clean).level());
    }
    CHECK(readMaze("Name: someone\n3 2\n..X\nX..\n" + keepSection).details == keepDetails());
    CHECK(readMaze("Name: someone\n" + printed(readMaze(smallFile).maze)).details == Details{});
}

TEST_CASE("Any level reads back as it was saved, and a plain one is saved as the bare maze") {
    Random random("sections");
    for (const auto& [name, maze] : sampleMazes()) {
        if (maze.start() == maze.finish()) continue;
        INFO(name);
        const Level level{maze, anyDetails(maze, random)};
        REQUIRE(readMaze(writeLevel(level)).level() == level);
        REQUIRE(writeLevel({maze}) == writeMaze(maze));

        // No line can take away a list's target or its tips.
        Details listed = anyDetails(maze, random);
        listed.challenge.target.reset();
        if (level.details.tips.empty()) listed.tips.clear();
        REQUIRE(readMaze(writeLevel(level, listed), {.listed = listed}).level() == level);
        REQUIRE(readMaze(writeMaze(maze), {.listed = listed}).details == listed);
    }
}

TEST_CASE("A mistake in a section is refused with its line and its cause") {
    const auto [section, message] = GENERATE(table<std::string, std::string>({
        {"titel: x", "line 6: unknown key 'titel'"},
        {"fog: no\nFog: no", "line 7: 'fog' is repeated, expected only the one on line 6"},
        {"fog: maybe", "line 6, column 6: fog is 'maybe', expected yes or no"},
        {"fog:", "fog is missing"},
        {"target: -1", "the target is '-1'"},
        {"target: 99999999999999999999", "the target is"},
        {"rival: luck 3", "the rival is 'luck 3', expected none, or one of stack, shortest"},
        {"rival: stack 2,5", "line 6, column 14: the pace is '2,5'"},
        {"rival: stack 0", "the pace is '0'"},
        {"rival: stack nan", "the pace is 'nan'"},
        {"tip: soon Run", "the tip's moment is 'soon'"},
        {"tip: start", "the tip's text is missing"},
        {"title: x\nand more", "line 7: this has no key"},
        {"pieces: ...", "next line"},
        {"pieces:\n...\nfog: no", "line 7: the grid of pieces ends after 1 row, expected 2"},
        {"pieces:\n...\n...\n...", "line 9: one row too many"},
        {"pieces:\n...\n....", "line 8, column 4: the row has 4 squares, expected 3"},
        {"pieces:\n.?.\n...", "line 7, column 2: found '?'"},
        {"pieces:\nM..\n...", "line 7, column 1: the piece 'M' is on S"},
        {"pieces:\n..~\n...", "the piece '~' is on F"},
        {"pieces:\n.M.\nM..", "line 8, column 1: a second Minotaur"},
        {"pieces:\n.1.\n...", "line 7, column 2: the portal '1' has no twin"},
        {"pieces:\n.1.\n11.", "line 8, column 2: a third portal '1'"},
        {"pieces:\n.a.\n...\nrival: stack", "line 9: a rival knows only walls"},
        {"pieces:\n.o.\n...", "line 7, column 2: a peg needs the thread"},
        {"thread: 0", "line 6, column 9: the thread is '0', expected a number of links from 1 to 40"},
        {"thread: 41", "the thread is '41'"},
        {"thread:", "the thread is missing"},
        {"thread: 8\nrival: stack",
         "line 7: a rival knows only walls, expected none in a level with a thread"},
        {"title: " + std::string(5000, 'x'), "over the limit of 4096 bytes"},
    }));
    INFO(readAs(smallFile + section));
    CHECK(has(readAs(smallFile + section), message));
}

TEST_CASE("Pieces are refused in a wall, with S on F, and past their limit") {
    CHECK(has(readAs("S.XF\npieces:\n..a.\n"), "the piece 'a' is on a wall"));
    CHECK(has(readAs("2 1\n0 0\n0 0\nL_\npieces:\n.a\n"), "S is on F"));
    for (const int rows : {256, 257}) {
        const std::string text = writeLevel({Maze::open({256, rows}), {.pieces = {{{1, 1}, Piece::ice}}}});
        CHECK(has(readAs(text), "over the limit of 65,536 squares") == (rows == 257));
    }
}

TEST_CASE("A thread is refused with S on F, and past the limit for puzzles") {
    CHECK(has(readAs("2 1\n0 0\n0 0\nL_\nthread: 3\n"), "line 5: there is a thread and S is on F"));
    for (const int rows : {256, 257}) {
        const std::string text = writeLevel({Maze::open({256, rows}), {.threadLinks = 40}});
        CHECK(has(readAs(text), "over the limit of 65,536 squares for a thread") == (rows == 257));
    }
}

TEST_CASE("The written form of a level with a thread, and its fingerprint, never change") {
    const std::string text = smallFile + std::string("\ntitle: Knot\nthread: 5\npieces:\n.+.\n.o.\n");
    Level level = readMaze(text).level();
    CHECK(level.details == Details{.title = "Knot",
                                   .pieces = {{{1, 0}, Piece::bridge}, {{1, 1}, Piece::peg}},
                                   .threadLinks = 5});
    CHECK(writeLevel(level) == text);
    CHECK(fingerprintOf(level) == "0d82c5dd652798d6");

    const std::string ofFive = fingerprintOf(level);
    ++level.details.threadLinks;
    CHECK(fingerprintOf(level) != ofFive);
}

TEST_CASE("A printed puzzle is never read as a maze") {
    Random random("printed puzzles");
    for (int round = 0; round < 1000; ++round) {
        Level level = anyPuzzle(random);
        if (random.below(4) == 0) level.details.pieces.clear(); // a thread alone leaves no mark on a square
        if (!level.isPuzzle()) continue;
        INFO(printedPuzzle(level));
        REQUIRE_THROWS_AS(readMaze(printedPuzzle(level)), FormatError);
    }
}

TEST_CASE("Any lawful puzzle reads back as it was saved") {
    Random random("saved puzzles");
    for (int round = 0; round < 1000; ++round) {
        const Level level = anyPuzzle(random);
        if (level.maze.start() != level.maze.finish()) REQUIRE(readMaze(writeLevel(level)).level() == level);
    }
}

TEST_CASE("A section is refused below any other format") {
    CHECK(has(readAs("3 2\n0 0\n2 0\nL-|\nL__\nfog: yes\n"),
              "line 6: a level section is below a maze in the dash"));
    CHECK(has(readAs("2 3\n0 0\n0 2\n_77\n_*|\n\ntitle: L.L.L.L\n"),
              "line 7: a level section is below a maze in the seven"));
    CHECK(has(readAs(printed(readMaze(smallFile).maze) + "fog: yes\n"), "in the drawn format"));
}

} // namespace
} // namespace clew::test
