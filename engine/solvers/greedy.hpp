#pragma once

#include "engine/containers/priority_queue.hpp"
#include "engine/solvers/marks.hpp"
#include "engine/solvers/solver.hpp"

#include <cmath>

namespace clew {

/// Best-first search. It always takes the waiting square nearest to F in a straight line, ignoring walls.
class GreedySolver : public Search {
public:
    static Pseudocode pseudocode() {
        return {
            "Mark S and let it wait. Score = distance to F",
            "If nothing waits, there is no path",
            "If the best is F, trace the way back",
            "Else take it, add its new neighbours; go to 2",
        };
    }

    GreedySolver(const Maze& maze, Ends ends) : Search(maze, ends), marks_(maze), goal_(ends.to) {
        add(start, Direction::up);
    }

    Step step() {
        if (waiting_.empty())
            return end(Outcome::noPath,
                       {{2, "no path", "No square is waiting, so no path leads from {} to F"}, start});

        const Place nearest = waiting_.pop().place;
        if (nearest == finish)
            return end(Outcome::found,
                       visit(nearest, {3, "found", "Took {}. It is F, so the way back is traced"})
                           .reachedBy(marks_.wayInto(nearest, start)));

        const Sides ways = marks_.unmarkedSides(nearest);
        for (const Direction side : directions) {
            if (ways.has(side)) add(marks_.next(nearest, side), side);
        }
        return visit(nearest,
                     {4, "take",
                      ways.empty() ? "Took {}, which was the nearest to F. It has no new neighbour"
                                   : "Took {}, which was the nearest to F, and added its new neighbours"})
            .reachedBy(marks_.wayInto(nearest, start));
    }

    Route route() const { return marks_.routeBetween(start, finish); }
    std::size_t heldCount() const { return waiting_.size(); }
    std::vector<ContainerContents> held(std::size_t most) const {
        ContainerContents held{.kind = ContainerContents::Kind::ranked,
                               .more = waiting_.size() - std::min(most, waiting_.size())};
        for (const Waiting& one : waiting_.items(most)) {
            held.places.push_back(one.place);
            held.ranks.push_back(std::sqrt(static_cast<double>(one.distance)));
        }
        return {held};
    }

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
