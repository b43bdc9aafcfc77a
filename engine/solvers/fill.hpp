#pragma once

#include "engine/containers/queue.hpp"
#include "engine/containers/stack.hpp"
#include "engine/solvers/marks.hpp"
#include "engine/solvers/solver.hpp"

#include <type_traits>

namespace clew {

/// Flood fill. With a Stack it is depth-first, and with a Queue it is breadth-first: the container is the
/// only difference. It goes on past the finish, until every square that is connected to the start is marked.
template <template <class> class Container>
class FillSolver : public Search {
public:
    static Pseudocode pseudocode() {
        return {
            isStack ? "Put S on the stack" : "Put S in the queue",
            "If nothing waits, stop: was F reached?",
            isStack ? "Take the top; skip it if it is marked" : "Take the front; skip it if it is marked",
            "Else mark it, add unmarked neighbours; go to 2",
        };
    }

    FillSolver(const Maze& maze, Ends ends, NeighbourOrder order = {})
        : Search(maze, ends), marks_(maze), order_(order) {
        toVisit_.push({start, Direction::up});
    }

    Step step() {
        if (toVisit_.empty()) {
            return marks_.isMarked(finish)
                       ? end(Outcome::found,
                             {{2, "found", "Nothing is left to visit, and the fill reached F at {}"}, finish})
                       : end(Outcome::noPath,
                             {{2, "no path",
                               "Nothing is left to visit, and the fill from {} never reached F"},
                              start});
        }

        const auto [place, wayIn] = toVisit_.pop();
        if (marks_.isMarked(place))
            return {{3, "skip", "Took {}, which waited twice and is marked already, and skipped it"}, place};

        marks_.mark(place, wayIn);
        const Sides ways = marks_.unmarkedSides(place);
        for (Sides rest = ways; !rest.empty(); rest = order_.withoutFirst(rest)) {
            const Direction side = order_.firstOf(rest);
            toVisit_.push({marks_.next(place, side), side});
        }
        return visit(place, {4, "take",
                             ways.empty() ? "Took {} and marked it. It has no new neighbour"
                                          : "Took {}, marked it, and added its unmarked neighbours"})
            .reachedBy(marks_.wayInto(place, start));
    }

    Route route() const { return marks_.routeBetween(start, finish); }
    std::size_t heldCount() const { return toVisit_.size(); }
    std::vector<ContainerContents> held(std::size_t most) const {
        return {ContainerContents::firstOf(
            most, isStack ? ContainerContents::Kind::stack : ContainerContents::Kind::queue, toVisit_,
            &Waiting::place)};
    }

private:
    struct Waiting {
        Place place;
        Direction wayIn;
    };
    static constexpr bool isStack = std::is_same_v<Container<Waiting>, Stack<Waiting>>;

    Marks marks_;
    Container<Waiting> toVisit_;
    NeighbourOrder order_;
};

} // namespace clew
