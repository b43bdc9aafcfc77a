#include "engine/formats/catalogue.hpp"
#include "engine/formats/printed.hpp"
#include "engine/grading/judge.hpp"
#include "engine/grading/suite.hpp"
#include "engine/solvers/catalogue.hpp"
#include "engine/step_report.hpp"
#include "engine/steps/step_replay.hpp"
#include "engine/text/wording.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

#include <deque>
#include <set>

namespace clew::test {
namespace {

/// S is at (0, 0), and a wall lies between (1, 0) and (2, 0), and between (0, 0) and (0, 1).
constexpr std::string_view bentMaze = "3 2\n0 0\n2 0\nL.|\nL__\n";

CheckedSteps checked(std::string_view log, std::string_view maze = bentMaze) {
    return checkSteps(readMaze(maze).maze, readStepLog(replaced(log, ";", "\n")));
}

std::string faultOf(std::string_view log, std::string_view maze = bentMaze) {
    return checked(log, maze).fault.value_or(StepFault{}).reason;
}

/// A search of its own, with its log and its container after each step, next to leave first.
struct LoggedSearch {
    std::string log;
    std::vector<std::deque<Square>> held;
};

LoggedSearch fillOf(const Maze& maze, bool isQueue) {
    LoggedSearch search;
    std::deque<Square> waiting;
    const auto note = [&](const std::string& line) {
        search.log += line + '\n';
        search.held.push_back(waiting);
    };
    const auto add = [&](Square square) {
        waiting.insert(isQueue ? waiting.end() : waiting.begin(), square);
        note(fmt::format("{} {} {}", isQueue ? "enqueue" : "push", square.column, square.row));
    };
    std::set<Square> seen;
    for (add(maze.start()); !waiting.empty();) {
        const Square here = waiting.front();
        waiting.pop_front();
        note(isQueue ? "dequeue" : "pop");
        if (!seen.insert(here).second) continue;
        for (const Direction side : directions) {
            if (maze.isOpen(here, side) && !seen.contains(next(here, side))) add(next(here, side));
        }
    }
    return search;
}

std::vector<NeighbourOrder> everyOrder() {
    std::vector<NeighbourOrder> orders;
    std::array sides = directions;
    do {
        orders.emplace_back(sides);
    } while (std::ranges::next_permutation(sides).found);
    return orders;
}

} // namespace

TEST_CASE("a replay holds what the program held, at every step and from any step") {
    Random random("replay");
    for (int trial = 0; trial < 120; ++trial) {
        const Maze maze = scatteredMaze({2 + trial % 6, 1 + trial % 5}, 35, random);
        const LoggedSearch search = fillOf(maze, trial % 2 == 0);
        const auto steps = std::make_shared<const CheckedSteps>(checkSteps(maze, readStepLog(search.log)));
        INFO(search.log);
        REQUIRE(!steps->fault);
        REQUIRE(steps->moments.size() == search.held.size());
        REQUIRE(steps->route.has_value() == fewestMoves(maze).has_value());
        if (steps->route && steps->isQueue) REQUIRE(std::ssize(*steps->route) == fewestMoves(maze));
        for (std::size_t count = 1; count <= search.held.size(); ++count) {
            StepReplay replay(steps);
            replay.run(static_cast<std::int64_t>(count) - 1);
            const StepReport report = takeStep(replay);
            std::deque<Square> held;
            for (const Place place : report.held[0].places) held.push_back(maze.layout().squareOf(place));
            REQUIRE(held == search.held[count - 1]);
            REQUIRE(report.changes[0].entered.size() + report.changes[0].left.size() == 1);
        }
    }
}

TEST_CASE("a log is read as people print it, among other output") {
    for (const char* log :
         {"push 0 0;push 1 0;pop", "PUSH (0, 0);Push(1,0);pop (1, 0)",
          "\xEF\xBB\xBFpush 0,0\r;  push 1, 0 \r;pop 1 0\r",
          "Solving;push 0 0;popular;pop the stack;push 1 0 0;enqueue 2 2;dequeue;push\t1\t0;+--+;pop",
          "\x1B[32mpush 0 0\x1B[0m;push 1 0;pop", "Which file? push 0 0;push 1 0;pop",
          "Next: push 0 0;push 0 0;push 1 0;pop"}) {
        INFO(log);
        const CheckedSteps steps = checked(log);
        CHECK((steps.logged == 3 && steps.moments.size() == 3 && !steps.fault && steps.isPath));
    }
    CHECK(!looksLikeStepLog(fmt::format("{}\ntitle: push 0 0\npop\n", bentMaze)));
    CHECK_THROWS_WITH(readSavedLog(std::string_view("\xFF\xFEp\0o\0p\0", 8)),
                      "the log is not UTF-8 text: save it as UTF-8, and not as UTF-16");
}

TEST_CASE("each kind of wrong step has its sentence") {
    CHECK(faultOf("push 0 0;push 1 0;push 2 0") ==
          "Step 3 pushed (2, 0), but a wall lies between it and (1, 0).");
    CHECK(faultOf("push 1 1") == "Step 1 pushed (1, 1), but the first square must be S, (0, 0).");
    CHECK(faultOf("push 0 0;push -1 0") ==
          "Step 2 pushed (-1, 0), but that lies outside the maze, which ends at (2, 1).");
    CHECK(faultOf("push 0 0;push 18446744073709551615 0").find("outside") != std::string::npos);
    CHECK(faultOf("push 0 0;push 1 0;pop;push 2 1") ==
          "Step 4 pushed (2, 1), but that is not next to the top, (0, 0), or to (1, 0), which left last.");
    CHECK(faultOf("enqueue 0 0;dequeue;dequeue") == "Step 3 dequeued, but the queue is empty.");
    CHECK(faultOf("enqueue 0 0;enqueue 1 0;dequeue 1 0") ==
          "Step 3 dequeued (1, 0), but the front is (0, 0).");
}

TEST_CASE("a square may enter again, a block may enter, and S begins a new run") {
    CHECK(faultOf("push 0 0;push 1 0;pop;push 1 0;push 1 1;push 1 0").empty());

    constexpr std::string_view blocks = "S.X\nXXX\nF..\n";
    CHECK(faultOf("push 0 0;pop;push 0 1;push 1 0;pop;push 2 0;pop;pop", blocks).empty());
    CHECK(faultOf("push 0 0;push 0 1;push 0 2", "SXX\nXXX\nF..\n") ==
          "Step 3 pushed (0, 2) from (0, 1), but that is a wall, which leads nowhere.");

    const CheckedSteps twice = checked("push 0 0;push 1 0;push 1 1;push 0 0;push 9 9");
    CHECK((!twice.fault && twice.moments.size() == 3 && twice.logged == 5));
    CHECK(twice.note.starts_with("S enters afresh at step 4"));
}

TEST_CASE("a log with the row first is read that way only if that makes it right") {
    const CheckedSteps right = checked("push 0 0;push 0 1;push 1 1;push 1 2;push 0 2");
    CHECK((right.isRowFirst &&
           right.route == Route{Direction::right, Direction::down, Direction::right, Direction::up}));
    const CheckedSteps wrong = checked("push 0 0;push 0 1;push 0 2");
    CHECK((!wrong.isRowFirst && wrong.fault && wrong.fault->step == 2));
    CHECK(wrong.note.starts_with("If the program prints the row first, its first wrong step is step 3."));
}

TEST_CASE("a solver takes its neighbours in the order that is chosen") {
    Maze room = Maze::open({3, 3});
    room.setStart({1, 1});
    room.setFinish({2, 2});
    for (const NeighbourOrder& order : everyOrder()) {
        CHECK(neighbourOrderIn(textOf(order)) == order);
        std::vector<Place> around;
        for (const Direction side : order.sides())
            around.push_back(room.layout().placeOf(next({1, 1}, side)));
        for (const char* name : {"shortest", "queue-fill", "stack-fill", "stack", "recursive"}) {
            INFO(name << " " << textOf(order));
            const std::unique_ptr<Solver> solver = findSolver(name)->makeInOrder(room, endsOf(room), order);
            const bool isPath = solver->held().front().kind == ContainerContents::Kind::path;
            solver->run(isPath ? 2 : 1);
            std::vector<Place> held = solver->held().front().places;
            if (name == std::string_view("stack-fill")) std::ranges::reverse(held);
            CHECK((isPath ? held.front() == around.front() : held == around));
        }
    }
    CHECK(neighbourOrderIn("nsew") == neighbourOrderIn("UDRL"));
    for (const char* text : {"", "URD", "URDU", "URDLU", "upp,right,down,left"})
        CHECK(!neighbourOrderIn(text));
}

TEST_CASE("showing the first of a container gives its beginning, and changes no step") {
    Random random("first");
    const Maze maze = scatteredMaze({14, 11}, 15, random);
    for (const SolverKind& kind : solverKinds()) {
        const std::unique_ptr<Solver> watched = kind.make(maze, endsOf(maze));
        const std::unique_ptr<Solver> plain = kind.make(maze, endsOf(maze));
        while (!plain->done()) {
            REQUIRE(watched->step().place == plain->step().place);
            const std::size_t most = 1 + random.below(std::size_t{6});
            std::vector<Place> all = plain->held().front().places;
            const ContainerContents first = watched->nextToLeave(most).front();
            REQUIRE(first.places.size() + first.more == all.size());
            all.resize(std::min(most, all.size()));
            REQUIRE(first.places == all);
        }
    }
}

TEST_CASE("the suite catches a stack that is asked for a shortest path, in any order of neighbours") {
    const std::vector<GradingCase> suite = gradingSuite();
    for (const NeighbourOrder& order : everyOrder()) {
        for (const std::string_view name : {"stack", "shortest"}) {
            int longer = 0;
            for (const GradingCase& one : suite) {
                const std::unique_ptr<Solver> solver =
                    findSolver(name)->makeInOrder(one.maze, endsOf(one.maze), order);
                finish(*solver, one.maze);
                const Route route = solver->outcome() == Outcome::found ? solver->route() : Route{};
                const bool isLonger = std::ssize(route) > fewestMoves(one.maze).value_or(0);
                REQUIRE(judge(one.maze, {printed(one.maze, route)}, WantedPath::shortest).grade ==
                        (isLonger ? Grade::notShortest : Grade::pass));
                longer += int{isLonger};
            }
            CHECK((name == "stack" ? longer >= 2 : longer == 0));
        }
    }
}

} // namespace clew::test
