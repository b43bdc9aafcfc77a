#include "engine/formats/catalogue.hpp"
#include "engine/formats/printed.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/solvers/catalogue.hpp"
#include "tests/bench/boost_search.hpp"
#include "tests/bench/groups.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/textbook.hpp"
#include "tests/support/scratch_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <sstream>

namespace clew::bench {
namespace {

constexpr Size largeSize{4000, 4000};

/// Our times beside a peer's, over the seeds.
class Comparisons {
public:
    /// A target of 0 is none.
    void add(const std::string& work, std::string_view peer, double target, double ours, double theirs) {
        auto row =
            std::ranges::find_if(rows_, [&](const Row& old) { return old.work == work && old.peer == peer; });
        if (row == rows_.end()) row = rows_.insert(row, {work, peer, target});
        row->ours += ours;
        row->theirs += theirs;
        row->ratios.push_back(theirs / ours);
    }

    void print() const {
        fmt::print("{:<26}{:<13}{:>8}{:>8}{:>8}  {:<13}target\n", "4000x4000, CPU ms", "peer", "ours", "peer",
                   "ratio", "by seed");
        for (const Row& row : rows_) {
            const auto seeds = static_cast<double>(row.ratios.size());
            const double ratio = row.theirs / row.ours;
            const auto [least, most] = std::ranges::minmax(row.ratios);
            fmt::print("{:<26}{:<13}{:>8.1f}{:>8.1f}{:>7.2f}x  {:<13}{}\n", row.work, row.peer,
                       row.ours / seeds, row.theirs / seeds, ratio, fmt::format("{:.1f}-{:.1f}", least, most),
                       row.target > 0 ? fmt::format("{}x: {}", row.target, verdict(ratio >= row.target))
                                      : "");
        }
    }

private:
    struct Row {
        std::string work;
        std::string_view peer;
        double target = 0;
        double ours = 0;
        double theirs = 0;
        std::vector<double> ratios;
    };

    std::vector<Row> rows_;
};

/// A stream that only counts, so that neither side of a comparison waits for a disk or a terminal.
class CountingBuffer : public std::streambuf {
public:
    std::streamsize bytes = 0;

protected:
    std::streamsize xsputn(const char* /*text*/, std::streamsize count) override {
        bytes += count;
        return count;
    }
};

void compareShortest(Comparisons& table, const std::string& kind, const Maze& maze) {
    const test::ScratchFolder folder;
    const std::string text = writeMaze(maze);
    const std::string file = folder.write("maze.txt", text);
    const textbook::Maze plain = textbook::load(text);
    BoostSearch boostSearch(maze);

    std::size_t moves = 0;
    const auto [ours, boostAlone, book, process] = bestTimes<4>({
        timed([&] { moves = shortestRoute(maze)->size(); }),
        timed([&] { require(boostSearch.run(), "Boost finds a path"); }),
        timed([&] {
            require(textbook::breadthFirst(plain).size() == moves + 1, "the textbook's path is as long");
        }),
        [&] {
            const ProcessCost cost = runProcess({CLEW_MAZE_PROGRAM, file, "--solver", "shortest", "--json"});
            require(cost.succeeded, "maze solves the file");
            return cost.milliseconds;
        },
    });
    require(boostSearch.moves() == moves, "Boost's path is as long");
    table.add("shortest, " + kind, "Boost.Graph", 5, ours, boostAlone);
    table.add("shortest, " + kind, "textbook", 0, ours, book);
    table.add("whole process, " + kind, "Boost.Graph", 2.5, process, boostAlone);
}

void compareStack(Comparisons& table, Maze maze) {
    // Closing off a dead end and making it the finish leaves every other square to visit.
    for (const Square square : everySquare(maze.size())) {
        if (maze.sides(square).count() == 1) maze.setFinish(square);
    }
    maze.setOpen(maze.finish(), maze.sides(maze.finish()).first(), false);
    const textbook::Maze plain = textbook::load(writeMaze(maze));

    const auto [ours, book] = bestTimes<2>({
        timed([&] {
            const std::unique_ptr<Solver> solver = findSolver("stack")->make(maze, endsOf(maze));
            finish(*solver, maze);
            require(solver->visited() == maze.size().squares() - 1, "stack visits every square");
        }),
        timed([&] { require(textbook::depthFirst(plain).empty(), "the textbook finds no path"); }),
    });
    table.add("stack, every square", "textbook", 1.5, ours, book);
}

void compareBacktracker(Comparisons& table, std::uint32_t seed) {
    const auto [ours, book] = bestTimes<2>({
        timed([&] { generate(*findGenerator("backtracker"), {largeSize, std::to_string(seed)}); }),
        timed([&] { textbook::backtracker(largeSize.columns, largeSize.rows, seed); }),
    });
    table.add("backtracker", "textbook", 2, ours, book);
}

void compareLoadAndPrint(Comparisons& table, const Maze& maze) {
    const std::string text = writeMaze(maze);
    const textbook::Maze plain = textbook::load(text);
    std::ostringstream expected;
    textbook::print(plain, expected);
    require(printed(readMaze(text).maze) == expected.str(), "both load and print the same maze");

    CountingBuffer counter;
    std::ostream out(&counter);
    const auto [load, bookLoad, print, bookPrint] = bestTimes<4>({
        timed([&] { readMaze(text); }),
        timed([&] { textbook::load(text); }),
        timed([&] { printMaze(maze, {}, [&](std::string_view part) { out << part; }); }),
        timed([&] { textbook::print(plain, out); }),
    });
    require(out.good() && counter.bytes > 0, "the stream took the text");
    table.add("load", "textbook", 10, load, bookLoad);
    table.add("print", "textbook", 10, print, bookPrint);
}

} // namespace

void measurePeers() {
    Comparisons table;
    for (const std::uint32_t seed : {1U, 2U, 3U}) {
        const GeneratorKind& backtracker = *findGenerator("backtracker");
        const Maze perfect = generate(backtracker, {largeSize, std::to_string(seed)});
        compareShortest(table, "perfect", perfect);
        compareShortest(table, "braided", generate(backtracker, {largeSize, std::to_string(seed), 0.5}));
        compareStack(table, perfect);
        compareBacktracker(table, seed);
        compareLoadAndPrint(table, perfect);
    }
    table.print();
}

} // namespace clew::bench
