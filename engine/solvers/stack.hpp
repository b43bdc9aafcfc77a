#pragma once

#include "engine/containers/stack.hpp"
#include "engine/solvers/marks.hpp"
#include "engine/solvers/solver.hpp"

namespace clew {

/// Step 7's usual choice: the first neighbour in an order.
struct InFixedOrder {
    NeighbourOrder order;

    Direction operator()(Sides ways, const Layout& /*layout*/, Place /*from*/, Place /*finish*/) const {
        return order.firstOf(ways);
    }
};

/// Depth-first search in seven steps. Each StepLabel begins with the number of its step.
/// The stack always holds the path from the start to the square that the search is on.
template <class Choose = InFixedOrder>
class StackSolver : public Search {
public:
    static Pseudocode pseudocode() {
        return {
            "Mark every square as unvisited",
            "Begin with an empty stack",
            "Push the start and mark it",
            "If the stack is empty, there is no path",
            "If the top is F, the stack is the path",
            "No unvisited neighbour? Pop, and go to 4",
            "Else mark one, push it, and go to 4",
        };
    }

    // Steps 1 and 2.
    StackSolver(const Maze& maze, Ends ends) : Search(maze, ends), marks_(maze) {}
    StackSolver(const Maze& maze, Ends ends, NeighbourOrder order)
        : Search(maze, ends), marks_(maze), choose_{order} {}

    Step step() {
        // Step 3.
        if (visited() == 0) {
            stack_.push(start);
            marks_.mark(start);
            return visit(start, {3, "push", "Pushed the start, {}, and marked it"});
        }

        // Step 4.
        if (stack_.empty())
            return end(Outcome::noPath,
                       {{4, "no path", "The stack is empty, so no path leads from {} to F"}, start});

        // Step 5.
        const Place top = stack_.top();
        if (top == finish)
            return end(Outcome::found, {{5, "found", "The top, {}, is F, so the stack is the path"}, top});

        // Step 6.
        const Sides ways = marks_.unmarkedSides(top);
        if (ways.empty()) {
            stack_.pop();
            return Step::backingOut({6, "pop", "{} has no unvisited neighbour, so it was popped"}, top,
                                    stack_);
        }

        // Step 7.
        const Direction way = choose_(ways, marks_.layout(), top, finish);
        const Place neighbour = marks_.next(top, way);
        marks_.mark(neighbour);
        stack_.push(neighbour);
        return visit(neighbour, {7, "push", "{} was an unvisited neighbour, so it was marked and pushed"})
            .reachedBy(way);
    }

    /// At the end: the path, with the start at the bottom, or empty if there is none.
    const Stack<Place>& stack() const { return stack_; }

    Route route() const { return marks_.layout().routeThrough(stack_.items()); }
    std::size_t heldCount() const { return stack_.size(); }
    std::vector<ContainerContents> held(std::size_t most) const {
        return {ContainerContents::firstOf(most, ContainerContents::Kind::path, stack_)};
    }

private:
    Marks marks_;
    Stack<Place> stack_;
    Choose choose_{};
};

} // namespace clew
