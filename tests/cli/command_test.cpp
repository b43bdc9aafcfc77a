// The real `maze` program, run by a shell.

#include "engine/formats/printed.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/solvers/catalogue.hpp"
#include "game/system/files.hpp"
#include "tests/cli/reading.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/catch.hpp"

#include <fcntl.h>
#include <fmt/format.h>

namespace clew::test {
namespace {

TEST_CASE("maze prints a file or standard input, and the stack solver's path") {
    const Shell shell;
    const Ran plain = shell.run("maze example.txt");
    CHECK(plain.status == 0);
    CHECK(plain.out == printed(readMaze(exampleFile).maze));
    CHECK(plain.err.empty());
    CHECK(shell.run("cat blocks.txt | maze - --solve").out == "S*X\nX*F\n");
    CHECK(has(shell.run("maze example.txt --json").out, R"("route":"RDRRDLLLDD")"));
    CHECK(
        shell.run("maze small.txt --json --solver shortest --from 0,1 --to 0,0").out ==
        R"({"columns":3,"rows":2,"start":[0,1],"finish":[0,0],"solved":true,"moves":3,"visited":5,"route":"RUL"})"
        "\n");
    CHECK(has(shell.run("maze seven.txt --header rows-cols --json").out, R"("finish":[0,1])"));
    CHECK(has(shell.run("maze generate 9000x1 | maze - --json").out, '"' + std::string(8999, 'R') + "\"}\n"));
}

TEST_CASE("No path is exit status 1, and giving up is 3") {
    const Shell shell;
    const Ran sealed = shell.run("maze sealed.txt --solve");
    CHECK(sealed.status == 1);
    CHECK(sealed.out == shell.run("maze sealed.txt").out);
    CHECK(sealed.err == "sealed.txt: no path from S to F\n");
    CHECK(shell.run("maze sealed.txt --json")
              .out.ends_with(R"("solved":false,"moves":null,"visited":1,"route":null})"
                             "\n"));

    const Ran deep = shell.run("maze generate 9000x1 | maze - --solver recursive");
    CHECK(deep.status == 3);
    CHECK(has(deep.err, "stack-fill"));
    CHECK(shell.run("maze sealed.txt --solver wall-follower").status == 3);
}

TEST_CASE("The help lists both catalogues, and every name in them works") {
    const Shell shell;
    const std::string help = shell.run("maze --help").out;
    for (const SolverKind& kind : solverKinds()) {
        CHECK(has(help, kind.summary));
        CHECK(shell.run(fmt::format("maze blocks.txt --solver {}", kind.name)).out == "S*X\nX*F\n");
    }
    for (const GeneratorKind& kind : generatorKinds()) {
        CHECK(has(help, kind.summary));
        CHECK(shell
                  .run(fmt::format("maze generate 7x4 --algorithm {} --seed 'a b' --braid 0.5 --style blocks",
                                   kind.name))
                  .out == writeMaze(generate(kind, {{7, 4}, "a b", 0.5, Style::blocks})));
    }
    CHECK(shell.run("maze generate 20x20").out != shell.run("maze generate 20x20").out);
    CHECK(shell.run("maze --version").out.starts_with("maze 1."));
}

TEST_CASE("Bad input and bad usage are exit status 2, with the cause") {
    const Shell shell;
    shell.checkRefused("maze broken.txt", "broken.txt: line 4, column 2: found '?'");
    shell.checkRefused("maze missing.txt", "missing.txt: cannot open it: No such file");
    shell.checkRefused("maze .", "folder");
    shell.checkRefused("maze -", "standard input: the file is empty");
    shell.checkRefused("yes | maze -", "limit of 128 MiB");
    shell.checkRefused("maze seven.txt", "--header cols-rows or --header rows-cols");
    shell.checkRefused("maze", "expected a FILE");
    shell.checkRefused("maze small.txt --fast", "--fast");
    shell.checkRefused("maze small.txt example.txt", "example.txt");
    shell.checkRefused("maze --json check small.txt", "must come first");
    shell.checkRefused("maze small.txt --solver best", "one of: stack, shortest");
    shell.checkRefused("maze small.txt --from 1", "a column and a row");
    shell.checkRefused("maze small.txt --to 3,0", "outside the maze");
    shell.checkRefused("maze blocks.txt --to 2,0", "is a wall");
    shell.checkRefused("maze generate 12", "COLSxROWS");
    shell.checkRefused("maze generate 0x5", "at least 1x1");
    shell.checkRefused("maze generate 99999x99999", "limit of 100 million");
    shell.checkRefused("maze generate 6000x6000 --style blocks", "limit of 100 million");
    shell.checkRefused("maze generate 5x5 --braid nan", "from 0 to 1");
    shell.checkRefused("maze generate 5x5 -o maze.png", "maze export");
    shell.checkRefused("maze export small.txt -o small.gif", ".png, .svg or .pdf");
    shell.checkRefused("maze export small.txt broken.txt -o both.pdf", "broken.txt: line 4");
    CHECK_FALSE(std::filesystem::exists(shell / "both.pdf"));
}

// The address sanitizer cannot start under a memory limit, and macOS does not enforce one.
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__clang__)
TEST_CASE("Running out of memory is a message") {
    Shell().checkRefused("ulimit -d 50000; maze generate 10000x10000", "out of memory");
}
#endif

TEST_CASE("check reports every file under a folder and goes on past a bad one") {
    const Shell shell;
    shell.write("class/b/\"ann\".txt", "2 2\n0 0\n1 1\n|.\nL_\n");
    shell.write("class/a.txt", "L");
    shell.write("class/.hidden", "not a maze");
    shell.write("class/chapter.json", "{}");
    shell.write("class/c.txt", "S.X.\n.XXF\n");
    const Ran json = shell.run("mkfifo class/pipe; ln -s .. class/b/up; maze check class --json");
    CHECK(json.status == 2);
    CHECK(json.out.starts_with(R"([{"file":"class/a.txt","error":"line 1: )"));
    CHECK(json.out.ends_with(
        R"("},{"file":"class/b/\"ann\".txt","format":"walls","columns":2,"rows":2,"solvable":true,"par":2,)"
        R"("dead_ends":0,"loops":1,"unreachable":0,"difficulty":1.0,"bypasses":[]},)"
        R"({"file":"class/c.txt","format":"blocks","columns":4,)"
        R"("rows":2,"solvable":false,"par":null,"dead_ends":3,"loops":0,"unreachable":2,"difficulty":null,"bypasses":[]}])"
        "\n"));

    CHECK(shell.run("maze check class").out.ends_with("\n3 files: 1 solvable, 1 with no path, 1 bad\n"));
    CHECK(shell.run("maze check class/b sealed.txt").status == 1);
    CHECK(shell.run("maze check class/b seven.txt --header cols-rows").status == 0);
    CHECK(shell.run("mkdir empty; maze check empty").status == 2);
    CHECK(has(shell.run("maze check --json 'a\xFF'").out, "\"a\uFFFD\""));
    CHECK(has(shell.run("maze check 'a\x1B[2J'").out, "a\uFFFD[2J"));
}

TEST_CASE("convert writes the plain format, and refuses to lose an end") {
    const Shell shell;
    CHECK(shell.run("maze small.txt --solve | maze convert - -").out == smallFile);
    CHECK(
        shell.run("maze convert small.txt b.txt --style blocks && maze convert b.txt - --style walls").out ==
        smallFile);
    CHECK(shell.read("b.txt") == "XXXXXXX\nXS..XFX\nXXX.X.X\nX.....X\nXXXXXXX\n");

    shell.write("shared.txt", "2 1\n0 0\n0 0\nL_\n");
    shell.checkRefused("maze convert shared.txt out.txt --style blocks", "share a square");
}

TEST_CASE("No command replaces its own input") {
    const Shell shell;
    shell.checkRefused("maze convert small.txt ./small.txt --style blocks", "also an input");
    shell.checkRefused("maze convert - small.txt --style blocks <small.txt", "also an input");
    shell.checkRefused("ln -s small.txt link.pdf; maze export example.txt small.txt -o link.pdf",
                       "also an input");
    CHECK(shell.read("small.txt") == smallFile);
}

TEST_CASE("export makes a booklet with a page for each maze and each answer") {
    const Shell shell;
    const Ran ran =
        shell.run("maze export small.txt sealed.txt blocks.txt --answers --paper letter -o book.PDF");
    CHECK(ran.status == 1);
    CHECK(ran.err == "sealed.txt: no path from S to F\n");
    CHECK(has(shell.run("pdfinfo book.PDF | tr -s ' '").out, "Pages: 4\n"));
    CHECK(shell.run("maze export small.txt -o a.png && maze export small.txt --solve -o a.svg").status == 0);
    CHECK(shell.read("a.png").starts_with("\x89PNG"));
    CHECK(has(shell.read("a.svg"), "<svg"));
}

TEST_CASE("Output goes on into the file that the shell opened") {
    CHECK(Shell().run("echo before; maze convert small.txt /dev/stdout; echo after").out ==
          fmt::format("before\n{}after\n", smallFile));
}

TEST_CASE("A closed pipe ends quietly, and a full disk is an error") {
    const Shell shell;
    const Ran piped = shell.run("maze generate 300x300 -o big.txt; trap '' PIPE; maze big.txt | head -c 4");
    CHECK(piped.out == "+---");
    CHECK(piped.err.empty());

    shell.checkRefused("ulimit -f 1; maze big.txt >printed.txt", "standard output: cannot write it");
    shell.checkRefused("ulimit -f 1; maze convert big.txt small.txt --force", "small.txt: cannot write it");
    CHECK(shell.read("small.txt") == smallFile);
    if (std::filesystem::exists("/dev/full"))
        shell.checkRefused("maze small.txt >/dev/full", "No space left");
}

TEST_CASE("The path is coloured on a terminal, unless NO_COLOR is set") {
    const auto onTerminal = [](std::string_view noColour) {
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
        REQUIRE((terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0));
        const std::string name = ptsname(terminal);
        const int heldOpen = open(name.c_str(), O_RDWR | O_NOCTTY); // or what was printed may be dropped
        REQUIRE(Shell()
                    .run(fmt::format("TERM=xterm NO_COLOR={} maze blocks.txt --solve >{}", noColour, name))
                    .status == 0);
        std::string shown;
        for (char letter = 0; letter != '\n' && read(terminal, &letter, 1) == 1;) shown += letter;
        close(heldOpen);
        close(terminal);
        return shown;
    };
    CHECK(has(onTerminal(""), "\x1B[1;33m*\x1B[0m"));
    CHECK(onTerminal("1") == "S*X\r\n");
}

} // namespace
TEST_CASE("a trace has a row for each step, with the container after it") {
    const Shell shell;
    CHECK(shell.run("maze small.txt --solver shortest --trace").out ==
          "Step  Action   Square  Container, front first\n"
          "   1  take     (0, 0)  (1, 0)\n"
          "   2  take     (1, 0)  (1, 1)\n"
          "   3  take     (1, 1)  (2, 1) (0, 1)\n"
          "   4  take     (2, 1)  (0, 1) (2, 0)\n"
          "   5  take     (0, 1)  (2, 0)\n"
          "   6  found    (2, 0)  empty\n");
    const Ran sealed = shell.run("maze sealed.txt --trace");
    CHECK(sealed.status == 1);
    CHECK(sealed.out.ends_with(
        "   1  push     (0, 0)  (0, 0)\n   2  pop      (0, 0)  empty\n   3  no path  (0, 0)  empty\n"));
    CHECK(has(shell.run("maze small.txt --solver two-stacks --trace").out,
              "   2  push     (2, 0)  S: (0, 0)  F: (2, 0)\n"));
    CHECK(shell.run("maze generate 120x1 | maze - --trace").out.ends_with("(20, 0) and 20 more\n"));

    shell.write("ice.txt", "4 1\n0 0\n3 0\nL___\n\npieces:\n.~..\n");
    CHECK(shell.run("maze ice.txt --solver stack --trace")
              .out.ends_with("   3  found    (2, 0)  (2, 0) (0, 0)\n"));
    shell.checkRefused("maze small.txt --trace --json", "excludes");
}

} // namespace clew::test
