// The real `maze` program, on levels with pieces.

#include "engine/formats/catalogue.hpp"
#include "engine/puzzle/survey.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/puzzle_oracle.hpp"
#include "tests/support/sample_puzzles.hpp"

#include <nlohmann/json.hpp>

namespace clew::test {
namespace {

TEST_CASE("Two solvers win a puzzle, and the others name those two") {
    const Shell shell;
    shell.write("stall.txt", stallFile);
    const auto runToEnd = [&](const std::string& solver) {
        return nlohmann::json::parse(shell.run("maze stall.txt --json --solver " + solver).out);
    };
    CHECK(runToEnd("shortest")["moves"] == 8);
    const Level stall = readMaze(stallFile).level();
    CHECK(Referee(stall).wins(runToEnd("stack")["route"].get<std::string>()));
    CHECK(has(shell.run("maze check stall.txt --json").out, R"("par":8)"));
    shell.checkRefused("maze stall.txt --solver a-star", "--solver stack or --solver shortest");
}

TEST_CASE("With no solver named, a puzzle gets a shortest win") {
    const Shell shell;
    shell.write("room.txt", "...\nS.F\n\npieces:\na..\n...\n");
    CHECK(shell.run("maze room.txt --solve").out.ends_with("\nRR\n"));
    CHECK(has(shell.run("maze room.txt --json").out, R"("route":"RR")"));
    CHECK(shell.run("maze room.txt --trace").out == shell.run("maze room.txt --trace --solver shortest").out);
    CHECK(shell.run("maze room.txt --solve").err.empty());
    CHECK(shell.run("maze room.txt --solver stack").out.ends_with("\nURRD\n"));
}

TEST_CASE("A puzzle is never turned into another level in silence") {
    const Shell shell;
    shell.write("stall.txt", stallFile);
    shell.checkRefused("maze stall.txt --from 3,0", "is on the piece 'M'");
    shell.checkRefused("maze convert stall.txt out.txt --style blocks", "--plain");

    shell.write("doors.txt", "S.X\n..F\n\npieces:\n.a.\n.A.\n");
    const std::string file = GENERATE("stall.txt", "doors.txt");
    const std::string options = GENERATE("", " --solver shortest");
    const Ran printed = shell.run("maze " + file + options);
    REQUIRE(printed.status == 0);
    shell.write("printed.txt", printed.out);
    CHECK(shell.run("maze printed.txt --json").status == 2);
}

TEST_CASE("A thread alone makes a puzzle, whose length is printed and never dropped in silence") {
    const Shell shell;
    const std::string hall = "4 1\n0 0\n3 0\nL___\n";
    shell.write("enough.txt", hall + "\nthread: 3\n");
    shell.write("short.txt", hall + "\nthread: 2\n");
    CHECK(shell.run("maze enough.txt --solve").out.ends_with("+\nthread: 3 links\nRRR\n"));
    CHECK(shell.run("maze short.txt --solve").status == 1);
    CHECK(shell.run("maze check short.txt").status == 1);

    shell.checkRefused("maze enough.txt --solver a-star", "this level has a thread");
    shell.checkRefused("maze convert enough.txt out.txt --style blocks", "--plain");
    shell.checkRefused("maze convert enough.txt out.txt --dialect seven", "no place for a thread");
    REQUIRE(shell.run("maze convert enough.txt plain.txt --plain").status == 0);
    CHECK(shell.read("plain.txt") == hall);

    REQUIRE(shell.run("maze export enough.txt -o sheet.svg").status == 0);
    CHECK(has(shell.read("sheet.svg"), "You have a thread of 3 links"));
    shell.checkRefused("maze generate 6x6 --pieces thread", "thread,minotaur");
}

TEST_CASE("Version 2 of the puzzle maker never changes, and a board that is too small is refused") {
    const Shell shell;
    const Ran made = shell.run("maze generate 8x8 --pieces minotaur,ice --seed clew");
    CHECK(fmt::format("{:016x}", hashOf(made.out)) == "b20ef80724980309");
    shell.checkRefused("maze generate 2x2 --pieces ice", "too small");
    shell.checkRefused("maze generate 8x8 --pieces lava", "minotaur");
}

TEST_CASE("A board that is too large for a puzzle is refused, and the size that is named works") {
    const Shell shell;
    shell.checkRefused("maze generate 300x300 --pieces ice", "400 squares");
    shell.checkRefused("maze generate 256x256 --pieces arrows", "such as 20x20");
    CHECK(shell.run("maze generate 20x20 --pieces arrows --seed 1").status == 0);
    shell.checkRefused("maze generate 20x20 --pieces minotaur,pegs", "such as 10x10");
}

TEST_CASE("An easy puzzle is made, and one that its kinds cannot give is refused") {
    const Shell shell;
    const Ran made = shell.run("maze generate 8x8 --pieces minotaur --difficulty 1.5 --seed 1");
    CHECK(std::abs(difficultyOf(readMaze(made.out).level()).value() - 1.5) <= 0.25);
    shell.checkRefused("maze generate 5x5 --pieces arrows --difficulty 5 --seed 1",
                       "cannot reach difficulty 5");
}

TEST_CASE("The thread of the puzzle maker never changes, and each kind with it matters") {
    const Shell shell;
    const Ran made = shell.run("maze generate 6x6 --pieces pegs,minotaur,bridges --seed 1");
    CHECK(fmt::format("{:016x}", hashOf(made.out)) == "299c9ef57d85d934");

    const Level level = readMaze(made.out).level();
    CHECK(kindsIn(level.details) ==
          std::vector{PieceKind::minotaur, PieceKind::thread, PieceKind::pegs, PieceKind::bridges});
    CHECK(surveyPuzzle(level).idle.kinds.empty());
}

} // namespace
} // namespace clew::test
