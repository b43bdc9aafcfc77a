#include "engine/generators/catalogue.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/solvers/catalogue.hpp"
#include "engine/step_report.hpp"
#include "engine/text/wording.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/example.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/sample_mazes.hpp"
#include "tests/support/sample_puzzles.hpp"

namespace clew::test {
namespace {

using Pile = std::multiset<Place>;

/// What a viewer sees after a step, kept apart from the solver: the painted squares and the containers.
struct Onlooker {
    const Maze& maze;
    std::set<Square> visited = {};
    Square ring = {};
    bool ringWasVisited = false;
    Pile held = {};
    Pile entered = {};
    Pile left = {};
    std::set<Place> tops = {};

    /// Also checks that what was held, less what left, and with what entered, is what is held.
    void show(const StepReport& report) {
        Pile expected = std::exchange(held, {});
        entered = left = {};
        tops = {};
        for (std::size_t i = 0; i < report.held.size(); ++i) {
            const std::vector<Place>& places = report.held[i].places;
            held.insert(places.begin(), places.end());
            if (!places.empty()) tops.insert(places.front());
            left.insert(report.changes[i].left.begin(), report.changes[i].left.end());
            for (const std::size_t position : report.changes[i].entered) entered.insert(places.at(position));
        }
        if (!report.step) return;
        for (const Place place : left) {
            REQUIRE(expected.contains(place));
            expected.erase(expected.find(place));
        }
        expected.insert(entered.begin(), entered.end());
        REQUIRE((expected == held || report.held.empty()));

        ring = maze.layout().squareOf(report.step->place);
        ringWasVisited = visited.contains(ring);
        if (report.step->paint != Step::Paint::none) visited.insert(ring);
    }

    bool ringHasUnvisitedNeighbour() const {
        return std::ranges::any_of(directions, [&](Direction side) {
            return maze.isOpen(ring, side) && !visited.contains(next(ring, side));
        });
    }

    /// Each thing that a caption can claim, and whether the picture bears it out.
    std::vector<std::pair<std::string_view, bool>> claims() const {
        const Place place = maze.layout().placeOf(ring);
        const bool isPushed =
            entered == Pile{place} && tops.contains(place) && !ringWasVisited && visited.contains(ring);
        const bool isPopped = left == Pile{place} && !held.contains(place) && entered.empty();
        const auto isNeighbour = [&](Place other) {
            return gridDistance(maze.layout().squareOf(other), ring) == 1;
        };
        return {{"pushed", isPushed},
                {"called fill", isPushed},
                {"popped", isPopped},
                {"its call returned", isPopped},
                {"has no unvisited neighbour", !ringHasUnvisitedNeighbour()},
                {"took", left == Pile{place} && visited.contains(ring)},
                {"filled", left == Pile{place} && !ringWasVisited && visited.contains(ring)},
                {"added its", !entered.empty() && std::ranges::all_of(entered, isNeighbour)},
                {"added s ", entered == Pile{maze.layout().placeOf(maze.start())}},
                {"no new", entered.empty()},
                {"skipped", ringWasVisited && entered.empty()},
                {"is f,", ring == maze.finish()},
                {"reached f at", ring == maze.finish() && visited.contains(ring)},
                {"both s and f", ring == maze.finish() && ring == maze.start()},
                {"the top,", tops.contains(place)},
                {"have met at", held.count(place) == 2},
                {"is empty", held.empty()},
                {"nothing is left", held.empty()},
                {"no square is waiting", held.empty()},
                {"first call has returned", held.empty()},
                {"never reached f", !visited.contains(maze.finish())},
                {"walked", tops.contains(place)},
                {"stood on s", ring == maze.start()},
                {"gave up", tops.contains(place)},
                {"calls deep", held.size() == 2048}};
    }
};

void checkLine(const Stepper& stepper, const Step& step) {
    REQUIRE(step.label.line > 1);
    REQUIRE(step.label.line <= std::ssize(stepper.pseudocode()));
}

} // namespace

TEST_CASE("every solver's captions name their square, and say only what the picture shows") {
    for (const SolverKind& kind : solverKinds()) {
        std::set<int> linesLit{1};
        for (const auto& [name, maze] : sampleMazes()) {
            if (maze.size().squares() > 200) continue;
            const std::unique_ptr<Solver> solver = kind.make(maze, endsOf(maze));
            Onlooker picture{maze};
            for (picture.show(reportBeforeFirstStep(*solver)); !solver->done();) {
                const StepReport report = takeStep(*solver);
                const std::string caption = lowerCase(captionOf(*report.step, maze.layout()));
                INFO(kind.name << " on " << name << ": " << caption);
                picture.show(report);
                checkLine(*solver, *report.step);
                linesLit.insert(report.step->label.line);

                REQUIRE(has(caption, fmt::format("({}, {})", picture.ring.column, picture.ring.row)));
                auto claims = picture.claims();
                std::erase_if(claims, [&](const auto& claim) { return !has(caption, claim.first); });
                REQUIRE(!claims.empty());
                for (const auto& [words, holds] : claims) {
                    if (!holds) FAIL("the picture does not show: " << words);
                }
            }
        }
        CHECK(linesLit.size() >= 3);
    }
}

TEST_CASE("a puzzle's captions name the square of the position on show") {
    Random random("captions");
    for (int trial = 0; trial < 40; ++trial) {
        const Level level = anyPuzzle(random);
        for (const char* name : {"stack", "shortest"}) {
            const auto board = std::make_shared<const Board>(level);
            const auto solver = makePuzzleSolver(*findSolver(name), {board});
            Onlooker picture{level.maze};
            for (picture.show(reportBeforeFirstStep(*solver)); !solver->done();) {
                const StepReport report = takeStep(*solver);
                const std::string caption = lowerCase(captionOf(*report.step, level.maze.layout()));
                picture.show(report);
                checkLine(*solver, *report.step);
                REQUIRE(has(caption, squareText(board->squareOf(solver->currentPosition().player))));
                REQUIRE((has(caption, "popped") || has(caption, "took")) ==
                        (picture.left == Pile{report.step->place}));
                if (!solver->done())
                    REQUIRE((has(caption, "pushed") || has(caption, "added")) == !picture.entered.empty());
            }
        }
    }
}

TEST_CASE("a generator's sets are the parts that are joined so far") {
    std::vector<std::string_view> withSets;
    for (const GeneratorKind& kind : generatorKinds()) {
        const std::unique_ptr<Generator> generator = kind.make({{7, 5}, "sets", 0.5});
        if (generator->keepsSets()) withSets.push_back(kind.name);
        const Maze& maze = generator->maze();
        Onlooker picture{maze};
        for (picture.show(reportBeforeFirstStep(*generator)); !generator->done();) {
            const StepReport report = takeStep(*generator);
            INFO(kind.name << ": " << report.step->label.caption);
            picture.show(report);
            checkLine(*generator, *report.step);
            if (!generator->keepsSets() || report.step->label.action == "braid") continue;

            for (const Square one : everySquare(maze.size())) {
                if (!generator->setOf(one)) continue;
                const std::map<Square, int> joined = distancesFrom(maze, one);
                for (const Square other : everySquare(maze.size())) {
                    if (generator->setOf(other) &&
                        (generator->setOf(one) == generator->setOf(other)) != joined.contains(other))
                        FAIL(squareText(one) << " and " << squareText(other));
                }
            }
            if (picture.ring.column < 6) REQUIRE(generator->setOf(picture.ring));
        }
    }
    CHECK(withSets == std::vector<std::string_view>{"kruskal", "eller"});
}

} // namespace clew::test
