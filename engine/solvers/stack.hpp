#pragma once

#include "engine/containers/stack.hpp"
#include "engine/solvers/marks.hpp"
#include "engine/solvers/solver.hpp"

namespace clew {

/// Step 7's usual choice: the first of up, right, down and left.
struct InFixedOrder {
    Direction operator()(Sides ways, const Layout& /*layout*/, Place /*from*/, Place /*finish*/) const {
        return ways.first();
    }
};

/// Depth-first search in seven steps. The stack is always the path from the start to where the search is.
template <class Choose = InFixedOrder>
class StackSolver : public Search {
public:
    // Step 1: all squares begin unvisited. Step 2: the stack begins empty.
    StackSolver(const Maze& maze, Ends ends) : Search(maze, ends), marks_(maze) {}

    Step step() {
        if (visited() == 0) {
            stack_.push(start);
            marks_.mark(start);
            return visit(start, "Step 3: push the start and mark it");
        }

        if (stack_.empty())
            return end(Outcome::noPath, {"Step 4: the stack is empty, so there is no path", start});

        const Place top = stack_.top();
        if (top == finish)
            return end(Outcome::found, {"Step 5: the top is the finish, so the stack is the path", top});

        const Sides ways = marks_.unmarkedSides(top);
        if (ways.empty()) {
            stack_.pop();
            return {"Step 6: the top has no unvisited neighbour, so pop it",
                    stack_.empty() ? top : stack_.top()};
        }

        const Place neighbour = marks_.next(top, Choose{}(ways, marks_.layout(), top, finish));
        marks_.mark(neighbour);
        stack_.push(neighbour);
        return visit(neighbour, "Step 7: mark an unvisited neighbour and push it");
    }

    /// At the end: the path, with the start at the bottom, or empty if there is none.
    const Stack<Place>& stack() const { return stack_; }

    Route route() const { return marks_.layout().routeThrough(stack_.items()); }
    std::size_t heldCount() const { return stack_.size(); }
    std::vector<Held> held() const { return {Held::of(Held::Kind::path, stack_)}; }

private:
    Marks marks_;
    Stack<Place> stack_;
};

} // namespace clew
