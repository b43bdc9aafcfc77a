#pragma once

#include "engine/containers/queue.hpp"
#include "engine/solvers/marks.hpp"
#include "engine/solvers/solver.hpp"

namespace clew {

/// Breadth-first search. Squares leave the queue in order of distance, so the first way to F is a shortest.
class ShortestSolver : public Search {
public:
    ShortestSolver(const Maze& maze, Ends ends) : Search(maze, ends), marks_(maze) {
        marks_.mark(start);
        queue_.push(start);
    }

    Step step() {
        if (queue_.empty()) return end(Outcome::noPath, {"The queue is empty, so there is no path", start});

        const Place front = queue_.pop();
        if (front == finish)
            return end(Outcome::found, visit(front, "The front is the finish: trace the way back"));

        marks_.prefetchAround(front);

        // All four sides take the same steps, open or not. A maze is made to be unguessable, and each
        // wrong guess at an `if` would cost the processor more than these four rounds together.
        const Sides open = marks_.sides(front);
        queue_.pushEachIf(directions, [&](Direction side) {
            const Place neighbour = marks_.next(front, side);
            return std::pair{marks_.markIfNew(open, side, neighbour), neighbour};
        });
        return visit(front, "Take the front square, and queue its new neighbours");
    }

    Route route() const { return marks_.routeBetween(start, finish); }
    std::size_t heldCount() const { return queue_.size(); }
    std::vector<Held> held() const { return {Held::of(Held::Kind::queue, queue_)}; }

protected:
    Marks& marks() { return marks_; }

private:
    Marks marks_; ///< The table of where each square was reached from.
    Queue<Place> queue_;
};

} // namespace clew
