#include "engine/solvers/catalogue.hpp"
#include "engine/solvers/recursive.hpp"
#include "engine/solvers/stack.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

#include <algorithm>

namespace clew::test {
namespace {

std::unique_ptr<Solver> solvedBy(std::string_view name, const Maze& maze) {
    std::unique_ptr<Solver> solver = findSolver(name)->make(maze, endsOf(maze));
    finish(*solver, maze);
    return solver;
}

/// The stack solver, word for word.
std::vector<Square> sevenSteps(const Maze& maze) {
    std::set<Square> marked;       // 1. All squares begin unvisited.
    std::vector<Square> stack;     // 2. The stack begins empty.
    stack.push_back(maze.start()); // 3. Push the start and mark it.
    marked.insert(maze.start());
    while (true) {
        if (stack.empty()) return stack;                 // 4. An empty stack means that there is no path.
        if (stack.back() == maze.finish()) return stack; // 5. If the top is the finish, it is the path.
        std::vector<Square> unvisited;
        for (const Direction side : {Direction::up, Direction::right, Direction::down, Direction::left}) {
            const Square neighbour = next(stack.back(), side);
            if (maze.isOpen(stack.back(), side) && !marked.contains(neighbour))
                unvisited.push_back(neighbour);
        }
        if (unvisited.empty()) {
            stack.pop_back(); // 6. If the top has no open, unvisited neighbour, pop it.
        } else {
            marked.insert(unvisited.front()); // 7. Otherwise mark one such neighbour and push it.
            stack.push_back(unvisited.front());
        }
    }
}

TEST_CASE("Every solver finds a legal path exactly when there is one") {
    int solvable = 0;
    for (const auto& [name, maze] : sampleMazes()) {
        const bool hasPath = fewestMoves(maze).has_value();
        solvable += hasPath;
        for (const SolverKind& kind : solverKinds()) {
            INFO(kind.name << " on " << name);
            const auto solver = solvedBy(kind.name, maze);
            if (kind.name == "wall-follower" && solver->outcome() == Outcome::gaveUp) continue;
            REQUIRE(solver->outcome() == (hasPath ? Outcome::found : Outcome::noPath));
            if (hasPath) REQUIRE(isSimplePath(maze, solver->route()));
        }
    }
    CHECK(solvable > 200);
    CHECK(std::ssize(sampleMazes()) - solvable > 200);
}

TEST_CASE("shortest, queue-fill, a-star and dead-end-fill take the fewest moves") {
    for (const auto& [name, maze] : sampleMazes()) {
        INFO(name);
        const std::optional<int> fewest = fewestMoves(maze);
        REQUIRE(shortestRoute(maze).has_value() == fewest.has_value());
        if (!fewest) continue;
        REQUIRE(std::ssize(*shortestRoute(maze)) == *fewest);
        for (const std::string_view solver : {"shortest", "queue-fill", "a-star", "dead-end-fill"}) {
            INFO(solver);
            REQUIRE(std::ssize(solvedBy(solver, maze)->route()) == *fewest);
        }
        REQUIRE(solvedBy("a-star", maze)->visited() <= solvedBy("shortest", maze)->visited());
    }
}

TEST_CASE("stack is the seven steps") {
    for (const auto& [name, maze] : sampleMazes()) {
        INFO(name);
        StackSolver<> solver(maze, endsOf(maze));
        while (solver.outcome() == Outcome::searching) solver.step();
        std::vector<Square> stack;
        for (const Place place : solver.stack().items()) stack.push_back(maze.layout().squareOf(place));
        REQUIRE(stack == sevenSteps(maze));
    }
}

TEST_CASE("The fills visit every square that is connected to the start") {
    for (const auto& [name, maze] : sampleMazes()) {
        const auto connected = std::ssize(distancesFrom(maze, maze.start()));
        for (const std::string_view fill : {"recursive", "stack-fill", "queue-fill"}) {
            INFO(fill << " on " << name);
            REQUIRE(solvedBy(fill, maze)->visited() == connected);
        }
    }
}

TEST_CASE("visited counts the squares that the steps colour, and none is coloured twice") {
    for (const auto& [name, maze] : sampleMazes()) {
        for (const SolverKind& kind : solverKinds()) {
            INFO(kind.name << " on " << name);
            const auto solver = kind.make(maze, endsOf(maze));
            std::vector<Place> coloured;
            while (!solver->done()) {
                if (const Step step = solver->step(); step.paint != Step::Paint::none)
                    coloured.push_back(step.place);
            }
            REQUIRE(std::ssize(coloured) == solver->visited());
            std::ranges::sort(coloured);
            REQUIRE(std::ranges::adjacent_find(coloured) == coloured.end());
        }
    }
}

TEST_CASE("Each solver visits an open room in the order that docs/algorithms.md gives") {
    // 0 1 2
    // 3 4 5    S is 4 and F is 8.
    // 6 7 8
    const Maze room = blockMaze({"...", ".S.", "..F"});
    const std::map<std::string_view, std::string> orders{
        {"stack", "41258"},          {"shortest", "41573208"},    {"recursive", "410367852"},
        {"stack-fill", "436785210"}, {"queue-fill", "415732086"}, {"greedy", "458"},
        {"two-stacks", "48152"},     {"a-star", "458"},           {"dead-end-fill", "41573208"},
        {"wall-follower", "4103678"}};
    for (const auto& [name, expected] : orders) {
        const auto solver = findSolver(name)->make(room, endsOf(room));
        std::string order;
        while (!solver->done()) {
            const Step step = solver->step();
            const Square square = room.layout().squareOf(step.place);
            if (step.paint != Step::Paint::none) order += std::to_string(3 * square.row + square.column);
        }
        INFO(name);
        CHECK(order == expected);
    }
}

TEST_CASE("recursive gives up one call past its limit, and offers stack-fill") {
    constexpr int limit = RecursiveSolver::depthLimit;
    STATIC_REQUIRE(limit >= 2000);
    CHECK(solvedBy("recursive", Maze::open({limit, 1}))->outcome() == Outcome::found);

    for (const Size size : {Size{limit + 1, 1}, {300, 300}}) {
        const Maze maze = Maze::open(size);
        const auto solver = findSolver("recursive")->make(maze, endsOf(maze));
        Step last;
        while (!solver->done()) last = solver->step();
        CHECK(solver->outcome() == Outcome::gaveUp);
        CHECK(solver->heldCount() == std::size_t{limit});
        CHECK(last.label.caption.find("stack-fill") != std::string_view::npos);
    }
}

TEST_CASE("wall-follower solves every perfect maze, and never says that there is no path") {
    for (const auto& [name, maze] : sampleMazes()) {
        INFO(name);
        const Outcome outcome = solvedBy("wall-follower", maze)->outcome();
        REQUIRE(outcome != Outcome::noPath);
        if (isPerfect(maze)) REQUIRE(outcome == Outcome::found);
    }
    const Maze finishOffTheWall = blockMaze({"S..", ".F.", "..."});
    CHECK(solvedBy("wall-follower", finishOffTheWall)->outcome() == Outcome::gaveUp);
}

TEST_CASE("dead-end-fill leaves only the path of a perfect maze") {
    for (const auto& [name, maze] : sampleMazes()) {
        if (!isPerfect(maze)) continue;
        INFO(name);
        const auto solver = findSolver("dead-end-fill")->make(maze, endsOf(maze));
        auto left = std::ssize(pathSquares(maze));
        while (!solver->done()) left -= solver->step().paint == Step::Paint::second;
        REQUIRE(left == *fewestMoves(maze) + 1);
    }
}

TEST_CASE("A solver joins the ends that it is given") {
    const Maze maze = blockMaze({"S.F", ".X.", "..X"});
    for (const SolverKind& kind : solverKinds()) {
        INFO(kind.name);
        const auto solver = kind.make(maze, {{1, 2}, {1, 0}});
        finish(*solver, maze);
        REQUIRE(solver->outcome() == Outcome::found);
        CHECK(lettersOf(solver->route()) == "LUUR");
    }
}

TEST_CASE("A long search reports its progress, and stops when that throws") {
    const Maze maze = Maze::open({600, 600});
    std::vector<double> shares;
    CHECK(shortestRoute(maze, [&](double share) { shares.push_back(share); })->size() == 1198);
    REQUIRE(shares.size() > 1);
    CHECK(std::ranges::is_sorted(shares));
    CHECK(shares.back() <= 1);
    CHECK_THROWS_AS(shortestRoute(maze, [](double) { throw std::runtime_error("stop"); }),
                    std::runtime_error);
}

TEST_CASE("Solvers are found by name") {
    for (const SolverKind& kind : solverKinds()) CHECK(findSolver(kind.name) == &kind);
    CHECK(findSolver("teleport") == nullptr);
}

} // namespace
} // namespace clew::test
