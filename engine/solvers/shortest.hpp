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

        // The way back is closed, so in a corridor this loop runs just once: the processor guesses that well.
        for (Sides ways = marks_.sides(front); !ways.empty(); ways = ways.withoutFirst()) {
            const Place neighbour = marks_.next(front, ways.first());
            if (marks_.isMarked(neighbour)) continue;
            marks_.markAndCloseBehind(neighbour, ways.first());
            queue_.push(neighbour);
        }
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
