#pragma once

#include "engine/containers/stack.hpp"
#include "engine/solvers/marks.hpp"
#include "engine/solvers/solver.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace clew {

/// Flood fill by real recursion. A call stack cannot be paused between steps, so the constructor runs the
/// whole fill and records each call and return, and step() replays them one at a time.
class RecursiveSolver : public Search {
public:
    /// The limit on the depth of calls. It fits the smallest stack of a thread (512 KiB), even unoptimised.
    static constexpr int depthLimit = 2048;

    static Pseudocode pseudocode() {
        return {
            "Begin with no square marked; call fill(S)", "fill: mark it; fill each neighbour in turn",
            "When no neighbour is unmarked, return",     "When all have returned: was F reached?",
            "If the calls go too deep, give up",
        };
    }

    RecursiveSolver(const Maze& maze, Ends ends, NeighbourOrder order = {}) : Search(maze, ends) {
        constexpr std::array usual{Direction::up, Direction::down, Direction::left, Direction::right};
        Recording recording{Marks(maze), order.isChosen() ? order.sides() : usual, {}};
        recording.completed = recording.fill(start, Direction::up, 1);
        recording_ = std::make_shared<const Recording>(std::move(recording));
    }

    Step step() {
        if (replayed_ == recording_->notes.size()) return conclude();

        const Note note = recording_->notes[replayed_++];
        if (!note) {
            const Place left = calls_.pop();
            return Step::backingOut({3, "return", "{} has no unvisited neighbour, so its call returned"},
                                    left, calls_);
        }
        calls_.push(calls_.empty() ? start : recording_->marks.next(calls_.top(), *note));
        return visit(calls_.top(), {2, "call", "Called fill on {}, which marked it"})
            .reachedBy(recording_->marks.wayInto(calls_.top(), start));
    }

    Route route() const { return recording_->marks.routeBetween(start, finish); }
    /// The depth of the recursion.
    std::size_t heldCount() const { return calls_.size(); }
    std::vector<ContainerContents> held(std::size_t most) const {
        return {ContainerContents::firstOf(most, ContainerContents::Kind::path, calls_)};
    }

private:
    /// One recorded event. A direction is a call on the neighbour that way, and no direction is a return.
    using Note = std::optional<Direction>;

    struct Recording {
        Marks marks;
        std::array<Direction, 4> order;
        std::vector<Note> notes;
        bool completed = false;

        /// The algorithm. False if it had to stop at the depth limit.
        bool fill(Place place, Direction wayIn, int depth) { // NOLINT(misc-no-recursion): it is the lesson

            if (marks.isMarked(place)) return true;
            if (depth > depthLimit) return false;
            marks.mark(place, wayIn);
            notes.emplace_back(wayIn);
            for (const Direction side : order) {
                if (marks.sides(place).has(side) && !fill(marks.next(place, side), side, depth + 1))
                    return false;
            }
            notes.emplace_back();
            return true;
        }
    };

    Step conclude() {
        if (!recording_->completed) {
            static_assert(depthLimit == 2048, "the caption below names the limit");
            return end(Outcome::gaveUp,
                       {{5, "give up",
                         "At {}, 2,048 calls deep, the call stack would soon overflow: use stack-fill"},
                        calls_.top()});
        }
        return recording_->marks.isMarked(finish)
                   ? end(Outcome::found,
                         {{4, "found", "The first call has returned, and the fill reached F at {}"}, finish})
                   : end(Outcome::noPath,
                         {{4, "no path", "The first call has returned, and the fill from {} never reached F"},
                          start});
    }

    std::shared_ptr<const Recording> recording_; ///< Copies of the solver share it.
    std::size_t replayed_ = 0;
    Stack<Place> calls_;
};

} // namespace clew
