#include "engine/formats/catalogue.hpp"
#include "tests/cli/shell.hpp"

#include <nlohmann/json.hpp>

namespace clew::test {
namespace {

nlohmann::json graded(const Shell& shell, const std::string& arguments, int status) {
    const Ran ran = shell.run("maze grade --json " + arguments);
    INFO(arguments << " said: " << ran.out << ran.err);
    REQUIRE(ran.status == status);
    return nlohmann::json::parse(ran.out);
}

std::string firstFailureIn(const nlohmann::json& report) {
    for (const nlohmann::json& one : report["cases"]) {
        if (one["verdict"] != "pass") return one["verdict"];
    }
    return "none";
}

/// A shell function that succeeds once the process whose number is in a file has gone, or is only a zombie.
constexpr std::string_view untilGone = "gone() { for i in $(seq 200); do ps -o stat= -p $(cat $1) | grep -qv "
                                       "Z || return 0; sleep 0.05; done; return 1; }; ";

} // namespace

TEST_CASE("grade passes every right answer, whatever its habits") {
    const Shell shell;
    const std::string command =
        GENERATE("-- maze {} --solve", "-- maze {} --solver shortest", "-- student walls {}",
                 "-- student walls {} large twice chatty both", "-- student walls {} words",
                 "--stdin '{}\\ny' -- student walls ask both");
    const nlohmann::json report = graded(shell, command, 0);
    CHECK(report["dialect"] == "walls");
    CHECK(report["passed"] == 40);
    CHECK(report["failed"] == 0);
    CHECK(report["smallest"].is_null());
    CHECK(report["cases"].size() == 40);
}

TEST_CASE("grade finds the dialect of a program that half-reads the others") {
    const Shell shell;
    const std::string dialect = GENERATE("dash", "seven", "seven-rows");
    CHECK(graded(shell, "-- student " + dialect + " {}", 0)["dialect"] == dialect);
    CHECK(graded(shell, "small.txt -- student " + dialect + " {} swaps-ends", 1)["dialect"] == dialect);
    CHECK(firstFailureIn(graded(shell, "small.txt --dialect walls -- student " + dialect + " {}", 1)) ==
          "wrong-walls");
}

TEST_CASE("a header read the wrong way round is a mistake, and not another dialect") {
    const Shell shell;
    const Ran ran = shell.run("maze grade small.txt -- student walls-rows {}");
    CHECK(ran.out.starts_with("Dialect: walls, a guess"));
    CHECK(has(ran.out, "The picture has 1 column and 2 rows, and the maze has 2 columns and 1 row."));
}

TEST_CASE("grade names each mistake, and shrinks it to a maze that still shows it") {
    const Shell shell;
    const auto [habit, verdict, squares] =
        GENERATE(table<std::string, std::string, int>({{"misreads", "wrong-walls", 4},
                                                       {"swaps-ends", "wrong-ends", 2},
                                                       {"skips", "gap", 4},
                                                       {"tunnels", "through-wall", 6},
                                                       {"marks-visits", "dead-end", 3},
                                                       {"leaves-marks", "marks-without-path", 3},
                                                       {"gives-up", "false-no-path", 4},
                                                       {"gives-up words", "false-no-path", 3},
                                                       {"silent", "no-picture", 1},
                                                       {"throws", "crash", 2},
                                                       {"panics", "crash", 2},
                                                       {"floods", "flood", 2}}));
    const std::string program = " -- student walls {} " + habit;
    const nlohmann::json report = graded(shell, program, 1);
    INFO(habit << ": " << report["smallest"]);
    CHECK(firstFailureIn(report) == verdict);
    CHECK(report["passed"].get<std::size_t>() + report["failed"].get<std::size_t>() ==
          report["cases"].size());

    const std::string smallest = report["smallest"];
    CHECK(readMaze(smallest).maze.size().squares() <= squares);
    shell.write("smallest.txt", smallest);
    CHECK(firstFailureIn(graded(shell, "smallest.txt --dialect walls" + program, 1)) == verdict);
}

TEST_CASE("grade's report shows the maze, what was printed, a right answer and what is wrong") {
    const Shell shell;
    const Ran ran = shell.run("maze grade -- student walls {} leaves-marks");
    CHECK(ran.status == 1);
    CHECK(ran.err.empty());
    CHECK(ran.out.starts_with("Dialect: walls, in which the program draws the right walls\n40 mazes: "));
    CHECK(has(
        ran.out,
        "\n\n3 1\n0 0\n2 0\nL_L\n\nThe program printed:\n\n+---+---+---+\n| S   * | F |\n+---+---+---+\n\n"
        "A right answer:\n\n+---+---+---+\n| S     | F |\n+---+---+---+\nThere is no path.\n\n"
        "There is no path from S to F, but the picture has a mark at (1, 0).\n"));
}

TEST_CASE("grade --shortest passes a queue, and shows a stack its longer path") {
    const Shell shell;
    CHECK(graded(shell, "--shortest -- student walls {} queue", 0)["passed"] == 40);
    const nlohmann::json report = graded(shell, "--shortest -- student walls {}", 1);
    CHECK(firstFailureIn(report) == "not-shortest");
    CHECK(report["reason"] == "The marked path takes 3 moves, and a shortest one takes 1.");
}

TEST_CASE("shrinking keeps the first fault, though a smaller maze shows another with the same verdict") {
    const Shell shell;
    const nlohmann::json report =
        graded(shell, "--dialect walls -- student walls {} fences-marks cuts-short", 1);
    CHECK(report["smallest"] == "3 1\n0 0\n2 0\nL__\n");
    CHECK(has(report["reason"].get<std::string>(), "has a wall at the right of (0, 0)"));
}

TEST_CASE("grade names a line that is too long, and says that the paths were right") {
    const Ran ran = Shell().run("maze grade -- student walls {} long-bottom");
    CHECK(has(ran.out, "The paths were all right."));
    CHECK(has(ran.out, "The picture's bottom line, line 3, is 4 characters longer than its top line."));
    CHECK(!has(Shell().run("maze grade -- student walls {} long-bottom skips").out, "all right"));
}

TEST_CASE("a program that draws nothing is told so, with its own words") {
    const Ran ran = Shell().run("maze grade small.txt -- sh -c 'echo No such class >&2; exit 1' {}");
    CHECK(has(ran.out, "the program drew nothing in any of the four. Check its command, and answer any "
                       "prompt with --stdin.\nIt said:\n\nNo such class\n"));
}

TEST_CASE("a program that always hangs is run three times, and one that hangs in other dialects is graded") {
    const Shell shell;
    const nlohmann::json report = graded(shell, "--timeout 0.5 -- sh -c 'echo >>runs; sleep 600' {}", 1);
    CHECK(shell.read("runs") == "\n\n\n");
    CHECK((report["gaveUp"] == true && report["failed"] == 40));
    CHECK(
        graded(
            shell,
            R"(small.txt --timeout 1 -- sh -c 'grep -q "[|_]L\|L[|_]" "$0" && sleep 600; student seven "$0"' {})",
            0)["dialect"] == "seven");
}

TEST_CASE("the report gives the first wrong step, and a command that shows it") {
    const Shell shell;
    const std::string arguments = R"( --stdin '{}\ny' -- student walls ask logs tunnels "it's")";
    const nlohmann::json report = graded(shell, arguments, 1);
    const std::string reason = report["fault"]["reason"];
    CHECK(has(reason, "but a wall lies between it and"));
    const std::string command = report["lab"];
    CHECK(has(shell.run("maze grade" + arguments).out,
              reason + "\nTo watch its steps in the Lab:\n\n" + command));
    CHECK(shell.run("clew() { printf '%s|' \"$@\"; }\n" + command).out ==
          R"(--lab|smallest-failure.txt|--stdin|{}\ny\n|--|student|walls|ask|logs|tunnels|it's|)");
    CHECK(shell.read("smallest-failure.txt") == report["smallest"].get<std::string>());
}

TEST_CASE("a time-out ends all that the program started") {
    const Shell shell;
    const nlohmann::json report = graded(
        shell, "example.txt --dialect walls --timeout 0.5 -- sh -c 'sleep 600 & echo $! >child; wait' {}", 1);
    CHECK(firstFailureIn(report) == "timeout");
    CHECK(report["smallest"] == "1 1\n0 0\n0 0\nL\n");
    CHECK(shell.run(std::string(untilGone) + "gone child").status == 0);
}

TEST_CASE("what a program leaves running is neither waited for nor left") {
    const Shell shell;
    graded(shell, "small.txt --timeout 600 -- sh -c 'sleep 600 & echo $! >child; maze \"$0\" --solve' {}", 0);
    CHECK(shell.run(std::string(untilGone) + "gone child").status == 0);
}

TEST_CASE("a signal to grade ends the program and clears its files") {
    const Shell shell;
    const Ran ran =
        shell.run(std::string(untilGone) + "mkdir tmp; TMPDIR=tmp maze grade --timeout 600 -- sh -c 'sleep "
                                           "600 & echo $! >child; kill $PPID; wait' {}; "
                                           "echo $?; gone child && rmdir tmp");
    CHECK(ran.out == "143\n");
    CHECK(ran.status == 0);
}

TEST_CASE("the command is run as given, and its output stays text") {
    const Shell shell;
    const std::string command =
        R"( small.txt -- sh -c 'printf "%s|" "$@"; printf "\033]0;x\007\377\"\n"' sh '$(touch x)' '[a,b]' --json -- at={})";
    const std::string shown = "$(touch x)|[a,b]|--json|--|at=maze.txt|\uFFFD]0;x\uFFFD\uFFFD\"\n";
    CHECK(graded(shell, command, 1)["output"] == shown);
    CHECK(has(shell.run("maze grade" + command).out, shown));
    CHECK(!std::filesystem::exists(shell / "x"));
}

TEST_CASE("grade takes folders and any format, and never hands over the file itself") {
    const Shell shell;
    shell.run("mkdir set && cp blocks.txt example.txt sealed.txt set");
    const nlohmann::json report = graded(shell, R"(set -- sh -c 'student seven "$0"; echo >"$0"' {})", 0);
    CHECK(report["cases"][1]["name"] == "set/example.txt");
    CHECK(report["passed"] == 3);
    CHECK(shell.read("set/example.txt") == exampleFile);
}

TEST_CASE("grade refuses bad usage and a command that cannot start") {
    const Shell shell;
    shell.write("ice.txt", "3 1\n0 0\n2 0\nL__\n\npieces:\n.~.\n");
    shell.checkRefused("maze grade", "expected -- and a command");
    shell.checkRefused("maze grade student walls {}", "expected -- and a command");
    shell.checkRefused("maze grade -- student walls", "expected {} in its command");
    shell.checkRefused("maze grade -- ./absent {}", "./absent: cannot start it: No such file");
    shell.checkRefused("maze grade -- ./small.txt {}", "./small.txt: cannot start it: Permission denied");
    shell.checkRefused("maze grade --timeout 0 -- student walls {}", "--timeout is '0'");
    shell.checkRefused("maze grade --timeout nan -- student walls {}", "--timeout is 'nan'");
    shell.checkRefused("maze grade --dialect blocks -- student walls {}", "walls, dash, seven, seven-rows");
    shell.checkRefused("maze grade broken.txt -- student walls {}", "broken.txt: line 4");
    shell.checkRefused("maze grade ice.txt -- student walls {}", "ice.txt: this level has pieces");
}

TEST_CASE("convert writes each dialect, with no section and no blank line") {
    const Shell shell;
    shell.write("titled.txt", std::string(smallFile) + "\ntitle: Small\n");
    CHECK(shell.run("maze convert titled.txt - --dialect walls").out == smallFile);
    CHECK(shell.run("maze convert titled.txt - --dialect dash").out == "3 2\n0 0\n2 0\nL-|\nL__\n");
    CHECK(shell.run("maze convert titled.txt - --dialect seven").out == "3 2\n0 0\n2 0\n_77\n_*|\n");
    CHECK(shell.run("maze convert titled.txt - --dialect seven-rows").out == "2 3\n0 0\n0 2\n_77\n_*|\n");
    CHECK(shell.run("maze convert blocks.txt - --dialect walls").out ==
          shell.run("maze convert blocks.txt - --style walls").out);

    shell.write("ice.txt", "3 1\n0 0\n2 0\nL__\n\npieces:\n.~.\n");
    shell.checkRefused("maze convert ice.txt - --dialect dash", "expected --plain with --dialect");
    CHECK(shell.run("maze convert ice.txt - --dialect dash --plain").out == "3 1\n0 0\n2 0\nL__\n");
    shell.checkRefused("maze convert small.txt - --dialect dash --style blocks", "not both");
}

} // namespace clew::test
