#pragma once

#include "engine/progress.hpp"
#include "engine/solvers/neighbour_order.hpp"
#include "engine/stepper.hpp"

#include <cstdint>

namespace clew {

enum class Outcome : std::uint8_t { searching, found, noPath, gaveUp };

/// The two squares that a search joins.
struct Ends {
    Square from;
    Square to;
};

inline Ends endsOf(const Maze& maze) {
    return {maze.start(), maze.finish()};
}

/// Any search for a way to F, through a maze's squares or a puzzle's positions.
class Searcher : public Stepper {
public:
    bool done() const final { return outcome() != Outcome::searching; }
    std::vector<ContainerContents> held() const final { return nextToLeave(ContainerContents::all); }
    /// Only the first `most` of each container, at a cost that does not grow with the rest.
    virtual std::vector<ContainerContents> nextToLeave(std::size_t most) const = 0;

    virtual Outcome outcome() const = 0;
    virtual std::int64_t visited() const = 0;
    /// The last step, whose caption says why the search stopped. Call it only once the search is done.
    virtual Step conclusion() const = 0;
};

/// Any solver of the catalogue. It keeps its own copy of what it needs of the maze.
class Solver : public Searcher {
public:
    /// Only once the outcome is `found`.
    virtual Route route() const = 0;
};

/// The base class of each algorithm. It keeps the two ends, the outcome and the count of visited squares.
class Search {
public:
    Outcome outcome() const { return outcome_; }
    std::int64_t visited() const { return visited_; }
    Step conclusion() const { return conclusion_; }

protected:
    Search(const Maze& maze, Ends ends)
        : start(maze.layout().placeOf(ends.from)), finish(maze.layout().placeOf(ends.to)) {}

    /// Counts a square as visited, and describes the step.
    Step visit(Place place, StepLabel label, Step::Paint paint = Step::Paint::first) {
        ++visited_;
        return {label, place, paint};
    }

    /// Ends the search with this outcome. Returns `last`, which is its last step.
    Step end(Outcome outcome, Step last) {
        outcome_ = outcome;
        conclusion_ = last;
        return last;
    }

    Place start;
    Place finish;

private:
    Outcome outcome_ = Outcome::searching;
    std::int64_t visited_ = 0;
    Step conclusion_;
};

/// Runs a solver to its end.
inline void finish(Solver& solver, const Maze& maze, const Progress& progress = ignoreProgress) {
    while (!solver.done()) {
        progress(static_cast<double>(solver.visited()) / static_cast<double>(maze.size().squares()));
        solver.run(Stepper::slice);
    }
}

/// Wraps an algorithm, which is a plain class with a step(), in the Solver interface. The algorithm has no
/// virtual functions, so run() compiles to one tight loop that never builds the Steps that it would discard.
template <class Algorithm>
class SolverOf final : public Solver {
public:
    template <class... Order>
    SolverOf(const Maze& maze, Ends ends, const Order&... order) : algorithm_(maze, ends, order...) {}

    Step step() override { return algorithm_.step(); }
    [[gnu::flatten]] void run(std::int64_t steps) override {
        for (; steps > 0 && algorithm_.outcome() == Outcome::searching; --steps) algorithm_.step();
    }
    Outcome outcome() const override { return algorithm_.outcome(); }
    std::int64_t visited() const override { return algorithm_.visited(); }
    Route route() const override { return algorithm_.route(); }
    Step conclusion() const override { return algorithm_.conclusion(); }
    Pseudocode pseudocode() const override { return Algorithm::pseudocode(); }
    std::size_t heldCount() const override { return algorithm_.heldCount(); }
    std::vector<ContainerContents> nextToLeave(std::size_t most) const override {
        return algorithm_.held(most);
    }
    std::unique_ptr<Stepper> clone() const override { return std::make_unique<SolverOf>(*this); }

private:
    Algorithm algorithm_;
};

} // namespace clew
