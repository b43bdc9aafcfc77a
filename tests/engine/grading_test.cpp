#include "engine/formats/catalogue.hpp"
#include "engine/formats/printed.hpp"
#include "engine/grading/dialect_guess.hpp"
#include "engine/grading/judge.hpp"
#include "engine/grading/marked_path.hpp"
#include "engine/grading/no_path_words.hpp"
#include "engine/grading/shrink.hpp"
#include "engine/grading/suite.hpp"
#include "engine/solvers/catalogue.hpp"
#include "engine/text/wording.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace clew::test {
namespace {

/// Tries every simple path within the marks, and gathers the squares of those that reach F.
// NOLINTNEXTLINE(misc-no-recursion)
void gatherPaths(const Maze& maze, const std::set<Square>& marks, std::vector<Square>& path,
                 std::set<Square>& used) {
    if (path.back() == maze.finish()) {
        used.insert(path.begin(), path.end());
        return;
    }
    for (const Direction side : directions) {
        const Square to = next(path.back(), side);
        if (!maze.isOpen(path.back(), side) || !marks.contains(to) || std::ranges::count(path, to) > 0)
            continue;
        path.push_back(to);
        gatherPaths(maze, marks, path, used);
        path.pop_back();
    }
}

std::string_view gradeOf(std::string_view file, std::string output, int status = 0) {
    return nameOf(grades, judge(readMaze(file).maze, {.output = std::move(output), .status = status}).grade);
}

constexpr std::string_view corridor = "3 1\n0 0\n2 0\nL__\n";
constexpr std::string_view cutCorridor = "3 1\n0 0\n2 0\nL_L\n";

std::string boxed(std::string_view squares) {
    return fmt::format("+---+---+---+\n{}\n+---+---+---+\n", squares);
}

} // namespace

TEST_CASE("marks pass just when each is on a simple path from S to F") {
    Random random("marks");
    std::map<Grade, int> seen;
    for (int trial = 0; trial < 4000; ++trial) {
        const Maze maze = scatteredMaze({2 + trial % 3, 2 + trial / 3 % 3}, trial % 30, random);
        std::set<Square> marks{maze.start(), maze.finish()};
        Grid<Flag> grid(maze.size());
        for (const Square square : everySquare(maze.size())) {
            if (random.below(100) < 30) continue;
            marks.insert(square);
            grid[square] = Flag::yes;
        }
        std::vector path{maze.start()};
        std::set<Square> used;
        gatherPaths(maze, marks, path, used);

        const Grade grade = judgeMarks(maze, grid).grade;
        ++seen[grade];
        REQUIRE((grade == Grade::pass) == (used == marks));
        REQUIRE((grade == Grade::deadEnd) == (!used.empty() && used != marks));
    }
    for (const Grade grade : {Grade::pass, Grade::deadEnd, Grade::gap, Grade::throughWall})
        CHECK(seen[grade] > 50);
}

TEST_CASE("one missing mark is a gap, however the path winds") {
    for (const auto& [name, maze] : gradingSuite()) {
        const Route route = shortestRoute(maze).value_or(Route{});
        const std::string picture = printed(maze, route);
        for (std::size_t star = picture.find('*'); route.size() > 2 && star != std::string::npos;
             star = picture.find('*', star + 1)) {
            INFO(name << " at " << star);
            REQUIRE(judge(maze, {std::string(picture).replace(star, 1, " ")}).grade == Grade::gap);
        }
    }
}

TEST_CASE("every solver's path passes on the suite, which has each kind of maze") {
    int sealed = 0;
    for (const auto& [name, maze] : gradingSuite()) {
        INFO(name);
        CHECK(fewestMoves(maze).has_value() != name.starts_with("no path"));
        sealed += fewestMoves(maze) ? 0 : 1;
        for (const SolverKind& kind : solverKinds()) {
            const auto solver = kind.make(maze, endsOf(maze));
            finish(*solver, maze);
            if (solver->outcome() == Outcome::gaveUp) continue;
            CHECK(
                judge(maze, {printed(maze, solver->outcome() == Outcome::found ? solver->route() : Route{})})
                    .reason.empty());
        }
    }
    CHECK(sealed == 9);
}

TEST_CASE("a picture is found whatever is round it") {
    const std::string solved = boxed("| S   *   F |");
    const std::string unsolved = boxed("| S       F |");
    const std::vector outputs{"File (a+b)? " + solved,
                              unsolved + solved,
                              solved + "\nIt was:\n" + unsolved,
                              unsolved + "=====\n" + solved + "+--+\n|  |\n+--+\n",
                              replaced(solved, "\n", "\r\n"),
                              replaced(solved, "\n", "\n\n"),
                              replaced("\n" + solved, "\n", "\n    "),
                              replaced(solved, "*", "\x1B[1;33m*\x1B[0m"),
                              solved.substr(0, solved.size() - 1) + "Took 3 ms",
                              boxed("| S * * * F |"),
                              "+-----------+\n" + solved,
                              "It prints no path if there is none.\n" + solved,
                              std::string("+-+-+-+\n|S * F|\n+-+-+-+")};
    for (const std::string& output : outputs) {
        INFO(output);
        CHECK(gradeOf(corridor, output) == "pass");
    }
    for (const char* squares : {"| S |", "|SF |", "| SF |", "|S F|"})
        CHECK(gradeOf("1 1\n0 0\n0 0\nL\n",
                      fmt::format("+---+\n{}\n+---+\n+-----+\n| Bye |\n+-----+\n", squares)) == "pass");
    CHECK(gradeOf("3 1\n0 0\n1 0\nL__\n", boxed("| S   F     |") + boxed("| S   F   * |")) == "dead-end");
    CHECK(gradeOf("4 1\n0 0\n2 0\nL___\n",
                  "+-+-+-+-+\n|S * F  |\n+-+-+-+-+\nVisited:\n+-+-+-+-+\n|S * F *|\n+-+-+-+-+\n") == "pass");
    CHECK(gradeOf("2 1\n0 0\n1 0\nL_\n", "Not solved yet:\n+-+-+\n|S F|\n+-+-+\n+-+-+\n|S F|\n+-+-+\n") ==
          "pass");
}

TEST_CASE("each flaw in a picture has its verdict") {
    CHECK(gradeOf(corridor, boxed("| S | *   F |")) == "wrong-walls");
    CHECK(gradeOf(corridor, boxed("| S   *   F  ")) == "wrong-walls");
    CHECK(gradeOf(corridor, boxed("| S  *  F |")) == "wrong-walls");
    CHECK(gradeOf(corridor, "+---+---+---+\n| S   *   F |\n") == "wrong-walls");
    CHECK(gradeOf(corridor, "+---+---+\n| S   F |\n+---+---+\n") == "wrong-walls");
    CHECK(gradeOf(corridor, boxed("| *   *   F |")) == "wrong-ends");
    CHECK(gradeOf(corridor, boxed("| S   F   F |")) == "wrong-ends");
    CHECK(gradeOf(corridor, boxed("| S       F |")) == "false-no-path");
    CHECK(gradeOf("2 1\n0 0\n1 0\nL_\n", "+-+-+\n|S F|\n+-+-+\nNo path\n") == "false-no-path");
    CHECK(gradeOf(corridor, "S -> (1, 0) -> F\n") == "no-picture");
    CHECK(gradeOf("3 2\n0 0\n2 0\n||.\nL__\n", "+-+-+-+\n|S|* F|\n+ + + +\n|     |\n+-+-+-+\n") ==
          "through-wall");
    CHECK(gradeOf("3 2\n0 0\n2 0\n||.\nL__\n", "+-+-+-+\n|S***F|\n+ + + +\n|     |\n+-+-+-+\n") ==
          "through-wall");
}

TEST_CASE("only words for no path excuse an exit status") {
    CHECK(gradeOf(cutCorridor, "No solution\n", 1) == "pass");
    CHECK(gradeOf(cutCorridor, boxed("| S     | F |")) == "pass");
    CHECK(gradeOf(cutCorridor, boxed("| S     | F |") + "unsolvable", 2) == "pass");
    CHECK(gradeOf(cutCorridor, boxed("| S     | F |"), 1) == "crash");
    CHECK(gradeOf(cutCorridor, boxed("| S   * | F |") + "unsolvable") == "marks-without-path");
    CHECK(gradeOf(cutCorridor, "") == "no-picture");
    CHECK(gradeOf(corridor, "No solution\n", 1) == "false-no-path");
    CHECK(gradeOf(corridor, boxed("| S   *   F |"), 1) == "crash");
    CHECK(judge(readMaze(cutCorridor).maze, {"No solution", "", ProgramRun::Ending::signalled, 11}).grade ==
          Grade::crash);

    for (const char* words :
         {"The maze is UNSOLVABLE.", "no solution", "No path found", "There's no way out",
          "This maze can't be solved", "It isn’t solvable", "Could not find a valid path.", "Path not found",
          "Solvable: false", "Solved? no", "A solution does not exist", "The file's maze has no path",
          "F cannot be reached", "S and F are not connected"}) {
        INFO(words);
        CHECK(!noPathWordsIn(words).empty());
    }
    for (const char* words :
         {"Unsolved maze:", "Checking whether the maze is unsolvable...", "Solved!", "No errors. Path found.",
          "Path found with no backtracking", "in no_path", "S is F, so no path is needed",
          "No such file or directory", "java.util.NoSuchElementException",
          "NameError: name 'path' is not defined",
          "    if not path:", "'Maze' object has no attribute 'solve'",
          "Could not find or load main class Solution", "Cannot read field x because path is null"}) {
        INFO(words);
        CHECK(noPathWordsIn(words).empty());
    }
}

TEST_CASE("a crash is no answer, even in words that sound like one") {
    const auto [errors, status] = GENERATE(table<std::string, int>(
        {{"entered unreachable code", 101},
         {"internal error: entered unreachable code", 1},
         {"no path", 101},
         {"no path\nAborted", 134},
         {"thread 'main' panicked at src/main.rs:9:5:\nno path", 1},
         {"Exception in thread \"main\" java.lang.IllegalStateException: no path\n\tat "
          "Maze.main(Maze.java:9)",
          1},
         {"Traceback (most recent call last):\n  File \"maze.py\", line 9\nValueError: unsolvable", 1},
         {"panic: unreachable\n\ngoroutine 1 [running]:\nmain.main()", 2},
         {"terminate called after throwing an instance of 'std::logic_error'\n  what():  no path", 1},
         {"Error: no route\n    at solve (maze.js:9:11)\n\nNode.js v20.11.0", 1},
         {"maze: maze.c:9: main: Assertion `found && \"no path\"' failed.", 1}}));
    INFO(errors);
    CHECK(judge(readMaze(cutCorridor).maze, {.errors = errors, .status = status}).grade == Grade::crash);
    CHECK(judge(readMaze(corridor).maze, {.errors = errors, .status = status}).grade == Grade::crash);
    CHECK(gradeOf(cutCorridor, boxed("| S     | F |") + errors, status) == "crash");
}

TEST_CASE("an honest denial passes on either stream") {
    const std::string words = GENERATE("No exit found", "Error: no path", "F is unreachable from S",
                                       "Caught an exception: the maze is unsolvable");
    const int status = GENERATE(0, 1, 2, 255);
    INFO(words << ", " << status);
    CHECK(gradeOf(cutCorridor, words, status) == "pass");
    CHECK(judge(readMaze(cutCorridor).maze, {.errors = words, .status = status}).passed());
}

TEST_CASE("a maze in any dialect reads back, and the probe tells them all apart") {
    for (const auto& [name, maze] : gradingSuite()) {
        for (const auto& [_, dialect] : dialects) {
            const HeaderOrder order =
                dialect == Dialect::sevenRows ? HeaderOrder::rowsColumns : HeaderOrder::columnsRows;
            CHECK(readMaze(writeInDialect(maze, dialect), {.importChoices = {order}}).maze == maze);
        }
    }
    std::set<std::string> files;
    const DialectGuess guess = findDialect([&](const Maze& maze, Dialect dialect) {
        const std::string file = writeInDialect(maze, dialect);
        if (maze.size().columns == maze.size().rows) return ProgramRun{};
        const std::string_view rows = std::string_view(file).substr(12);
        CHECK(std::set(rows.begin(), rows.end()).size() == 5); // four letters, and the end of a line
        files.insert(file);
        return ProgramRun{.status = dialect == Dialect::seven ? 0 : 1};
    });
    CHECK(files.size() == 4);
    CHECK(guess.dialect == Dialect::seven);
    CHECK(!guess.isExact);
}

TEST_CASE("shrinking cuts down a fault that only a large maze shows, and keeps to its budget") {
    const auto shrunk = [](const std::function<bool(const Maze&)>& fails, int budget) {
        const std::vector<GradingCase> suite = gradingSuite();
        Maze smallest = std::ranges::find(suite, "winding 30x20", &GradingCase::name)->maze;
        int refusals = 0;
        shrink(smallest, [&](const Maze& maze) {
            CHECK(keepsTheRules(maze));
            if (budget-- <= 0) {
                CHECK(++refusals == 1);
                return ShrinkResult::outOfBudget;
            }
            if (!fails(maze)) return ShrinkResult::differs;
            smallest = maze;
            return ShrinkResult::failsAlike;
        });
        return smallest.size();
    };
    const auto hasTwoDigits = [](const Maze& maze) { return maze.size().columns >= 10; };
    CHECK(shrunk(hasTwoDigits, 600) == Size{10, 1});
    CHECK(shrunk(hasTwoDigits, 20) == Size{30, 20});
    CHECK(shrunk([](const Maze& maze) { return fewestMoves(maze) >= 12; }, 600).squares() <= 20);
    CHECK(shrunk([](const Maze& maze) { return maze.size().last().column >= 3 && maze.size().rows >= 2; },
                 600) == Size{4, 2});
}

} // namespace clew::test
