#pragma once

#include "engine/containers/priority_queue.hpp"
#include "engine/solvers/marks.hpp"
#include "engine/solvers/solver.hpp"

namespace clew {

/// Best-first search: always the waiting square that is nearest to F in a straight line, walls or no walls.
class GreedySolver : public Search {
public:
    GreedySolver(const Maze& maze, Ends ends) : Search(maze, ends), marks_(maze), goal_(ends.to) {
        add(start, Direction::up);
    }

    Step step() {
        if (waiting_.empty())
            return end(Outcome::noPath, {"No square is waiting, so there is no path", start});

        const Place nearest = waiting_.pop().place;
        if (nearest == finish)
            return end(Outcome::found, visit(nearest, "This is the finish: trace the way back"));

        const Sides ways = marks_.unmarkedSides(nearest);
        for (const Direction side : directions) {
            if (ways.has(side)) add(marks_.next(nearest, side), side);
        }
        return visit(nearest, "Take the square nearest to F, and add its new neighbours");
    }

    Route route() const { return marks_.routeBetween(start, finish); }
    std::size_t heldCount() const { return waiting_.size(); }
    std::vector<Held> held() const { return {Held::of(Held::Kind::ranked, waiting_, &Waiting::place)}; }

private:
    /// Compared field by field, so of two that are equally near, the first in reading order wins.
    struct Waiting {
        std::int64_t distance;
        Place place;

        auto operator<=>(const Waiting&) const = default;
    };

    void add(Place place, Direction wayIn) {
        marks_.mark(place, wayIn);
        waiting_.push({squaredDistance(marks_.layout().squareOf(place), goal_), place});
    }

    Marks marks_;
    Square goal_;
    PriorityQueue<Waiting> waiting_;
};

} // namespace clew
