// What the Lab relies on: however a solver or a generator gets to step N, it is in the same state there.

#include "engine/solvers/catalogue.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

#include <algorithm>

namespace clew::test {
namespace {

/// All that can be seen of a stepper between two steps.
struct Snapshot {
    bool done = false;
    std::vector<std::vector<Place>> held;
    std::int64_t visited = 0;
    Route route;
    std::optional<Maze> maze;

    explicit Snapshot(const Stepper& stepper) : done(stepper.done()) {
        for (const ContainerContents& container : stepper.held()) held.push_back(container.places);
        if (const auto* solver = dynamic_cast<const Solver*>(&stepper)) {
            visited = solver->visited();
            if (solver->outcome() == Outcome::found) route = solver->route();
        } else {
            maze = dynamic_cast<const Generator&>(stepper).maze();
        }
    }

    bool operator==(const Snapshot&) const = default;
};

/// Takes single steps to the end, then reaches the same steps by runs of a copy that was made on the way.
void requireRunsMatchSteps(Stepper& stepper) {
    std::unique_ptr<Stepper> copy = stepper.clone();
    std::vector<Snapshot> trace{Snapshot(stepper)};
    while (!stepper.done()) {
        stepper.step();
        trace.emplace_back(stepper);
    }
    Random random("runs");
    for (std::size_t position = 0; position + 1 < trace.size();) {
        const std::size_t steps = random.below(trace.size() / 4 + 2);
        copy = copy->clone();
        copy->run(static_cast<std::int64_t>(steps));
        position = std::min(position + steps, trace.size() - 1);
        REQUIRE(Snapshot(*copy) == trace[position]);
    }
}

bool isChain(const ContainerContents& held, const Layout& layout, int spacing) {
    const auto apart = [&](Place a, Place b) {
        return gridDistance(layout.squareOf(a), layout.squareOf(b)) != spacing;
    };
    return std::ranges::adjacent_find(held.places, apart) == held.places.end();
}

/// `spacing` is the distance between two neighbours of a path.
void requireStepsCanBeDrawn(Stepper& stepper, const Maze& maze, int spacing) {
    const auto inside = [&](Place place) { return maze.contains(maze.layout().squareOf(place)); };
    const auto drawable = [&](const ContainerContents& held) {
        return std::ranges::all_of(held.places, inside) &&
               (held.kind != ContainerContents::Kind::path || isChain(held, maze.layout(), spacing));
    };
    while (!stepper.done()) {
        const Step step = stepper.step();
        REQUIRE((!step.label.caption.empty() && inside(step.place) &&
                 std::ranges::all_of(stepper.held(), drawable)));
    }
}

TEST_CASE("A solver's step, run and clone agree, and each step can be drawn") {
    // A stride that shares no factor with the three variants of each sample, to meet all of them.
    for (std::size_t index = 0; index < sampleMazes().size(); index += 13) {
        const Maze& maze = sampleMazes()[index].maze;
        for (const SolverKind& kind : solverKinds()) {
            INFO(kind.name << " on " << sampleMazes()[index].name);
            requireRunsMatchSteps(*kind.make(maze, endsOf(maze)));
            requireStepsCanBeDrawn(*kind.make(maze, endsOf(maze)), maze, 1);
        }
    }
}

TEST_CASE("A generator's step, run and clone agree, and each step can be drawn") {
    const Style style = GENERATE(Style::walls, Style::blocks);
    const double share = GENERATE(0.0, 0.5);
    for (const GeneratorKind& kind : generatorKinds()) {
        for (const Size rooms : {Size{1, 1}, {1, 5}, {11, 2}, {7, 6}}) {
            CAPTURE(kind.name, rooms.columns, rooms.rows, share);
            const Recipe recipe{rooms, "steps", share, style};
            requireRunsMatchSteps(*kind.make(recipe));
            requireStepsCanBeDrawn(*kind.make(recipe), generate(kind, recipe),
                                   style == Style::blocks ? 2 : 1);
        }
    }
}

TEST_CASE("A solver's heldCount is the number of squares that it shows") {
    const Maze maze = generate(*findGenerator("prim"), {{8, 8}, "held", 0.4});
    for (const SolverKind& kind : solverKinds()) {
        INFO(kind.name);
        for (const auto solver = kind.make(maze, endsOf(maze)); !solver->done(); solver->step()) {
            std::size_t shown = 0;
            for (const ContainerContents& held : solver->held()) shown += held.places.size();
            REQUIRE(solver->heldCount() == shown);
        }
    }
}

} // namespace
} // namespace clew::test
