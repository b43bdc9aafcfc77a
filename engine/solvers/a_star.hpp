#pragma once

#include "engine/containers/priority_queue.hpp"
#include "engine/solvers/marks.hpp"
#include "engine/solvers/solver.hpp"

namespace clew {

/// A* search. It always takes the waiting square with the lowest score: the moves so far, plus the moves that
/// would be left if there were no walls. That estimate is never too high, so the path is a shortest one.
/// Squares that lead away from F score higher, and so wait longer.
class AStarSolver : public Search {
public:
    static Pseudocode pseudocode() {
        return {
            "Let S wait. Score = moves made + moves to go",   "If nothing waits, there is no path",
            "Take the least; skip it if it is marked",        "If it is F, trace the way back",
            "Else mark it, add unmarked neighbours; go to 2",
        };
    }

    AStarSolver(const Maze& maze, Ends ends) : Search(maze, ends), marks_(maze), goal_(ends.to) {
        add(start, Direction::up, 0);
    }

    Step step() {
        if (waiting_.empty())
            return end(Outcome::noPath,
                       {{2, "no path", "No square is waiting, so no path leads from {} to F"}, start});

        // A square is marked when it is taken, not when it is added: a better way to it may yet turn up.
        const auto [total, left, place, wayIn] = waiting_.pop();
        if (marks_.isMarked(place))
            return {{3, "skip", "Took {}, which waited twice and is marked already, and skipped it"}, place};
        marks_.mark(place, wayIn);
        if (place == finish)
            return end(Outcome::found,
                       visit(place, {4, "found",
                                     "Took {}. It is F, so the way back is traced, and is a shortest one"})
                           .reachedBy(marks_.wayInto(place, start)));

        const Sides ways = marks_.unmarkedSides(place);
        for (const Direction side : directions) {
            if (ways.has(side)) add(marks_.next(place, side), side, total - left + 1);
        }
        return visit(place, {5, "take",
                             ways.empty() ? "Took {}, with the least score. It has no new neighbour"
                                          : "Took {}, with the least score, and added its neighbours"})
            .reachedBy(marks_.wayInto(place, start));
    }

    Route route() const { return marks_.routeBetween(start, finish); }
    std::size_t heldCount() const { return waiting_.size(); }
    std::vector<ContainerContents> held(std::size_t most) const {
        ContainerContents held{.kind = ContainerContents::Kind::ranked,
                               .more = waiting_.size() - std::min(most, waiting_.size())};
        for (const Waiting& one : waiting_.items(most)) {
            held.places.push_back(one.place);
            held.ranks.push_back(one.total);
            held.estimates.push_back(one.left);
        }
        return {held};
    }

private:
    /// Compared field by field, so a tie in `total` goes to the square nearer to F.
    /// The search then goes straight across an open room, and does not visit all of it.
    struct Waiting {
        int total; ///< The moves so far, plus `left`.
        int left;  ///< The moves to F if there were no walls.
        Place place;
        Direction wayIn;

        auto operator<=>(const Waiting&) const = default;
    };

    void add(Place place, Direction wayIn, int movesSoFar) {
        const int left = gridDistance(marks_.layout().squareOf(place), goal_);
        waiting_.push({movesSoFar + left, left, place, wayIn});
    }

    Marks marks_;
    Square goal_;
    PriorityQueue<Waiting> waiting_;
};

} // namespace clew
