#pragma once

#include "engine/containers/queue.hpp"
#include "engine/solvers/marks.hpp"
#include "engine/solvers/solver.hpp"

namespace clew {

/// Breadth-first search. Squares leave the queue in order of their distance from S, so the first route that
/// reaches F is a shortest one.
class ShortestSolver : public Search {
public:
    static Pseudocode pseudocode() {
        return {
            "Mark S and put it in the queue",
            "If the queue is empty, there is no path",
            "If the front is F, trace the way back",
            "Else take it, queue its new neighbours; go to 2",
        };
    }

    ShortestSolver(const Maze& maze, Ends ends, NeighbourOrder order = {})
        : Search(maze, ends), marks_(maze), order_(order) {
        marks_.mark(start);
        queue_.push({start, marks_.sides(start)});
    }

    Step step() {
        if (queue_.empty())
            return end(Outcome::noPath,
                       {{2, "no path", "The queue is empty, so no path leads from {} to F"}, start});

        const auto [front, waysOn] = queue_.pop();
        if (front == finish)
            return end(
                Outcome::found,
                visit(front, {3, "found", "Took {} from the front. It is F, so the way back is traced"})
                    .reachedBy(marks_.wayInto(front, start)));

        marks_.prefetchAround(front);
        const std::size_t before = queue_.size();

        // The side that the search came in by is closed, so in a corridor this loop runs exactly once.
        // That is quick, because the processor predicts such a loop well.
        for (Sides ways = waysOn; !ways.empty(); ways = order_.withoutFirst(ways)) {
            const Direction way = order_.firstOf(ways);
            const Place neighbour = marks_.next(front, way);
            if (marks_.isMarked(neighbour)) continue;
            queue_.push({neighbour, marks_.markAndCloseBehind(neighbour, way)});
        }
        return visit(front, {4, "take",
                             queue_.size() > before
                                 ? "Took {} from the front, and added its new neighbours at the back"
                                 : "Took {} from the front. It has no new neighbour"})
            .reachedBy(marks_.wayInto(front, start));
    }

    Route route() const { return marks_.routeBetween(start, finish); }
    std::size_t heldCount() const { return queue_.size(); }
    std::vector<ContainerContents> held(std::size_t most) const {
        return {ContainerContents::firstOf(most, ContainerContents::Kind::queue, queue_, &Waiting::place)};
    }

protected:
    Marks& marks() { return marks_; }

private:
    /// A square in the queue. Its open sides are stored with it for speed: when the processor mispredicts the
    /// loop over them, it finds out at once, and need not wait for a load from `marks_`.
    struct Waiting {
        Place place;
        Sides waysOn;
    };

    Marks marks_; ///< The table of where each square was reached from.
    Queue<Waiting> queue_;
    NeighbourOrder order_;
};

} // namespace clew
