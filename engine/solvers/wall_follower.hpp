#pragma once

#include "engine/containers/stack.hpp"
#include "engine/solvers/solver.hpp"

#include <optional>

namespace clew {

/// Walks with its right hand on the wall. That finds F only if F touches the same wall. So if it comes back
/// to where it began, there may still be a path, and it gives up rather than report that there is none. The
/// walk itself needs no memory: the stack is only there to record the route.
class WallFollowerSolver : public Search {
public:
    static Pseudocode pseudocode() {
        return {
            "Begin with no square visited",
            "Stand on S, and walk up until beside a wall",
            "If this square is F, stop",
            "If the first move has come round again, give up",
            "Go right, else ahead, left or back; go to 3",
        };
    }

    WallFollowerSolver(const Maze& maze, Ends ends)
        : Search(maze, ends), tiles_(maze.tiles()), states_(maze.size()) {}

    Step step() {
        if (route_.empty()) return walkTo(start, {2, "walk", "Stood on S, {}"});

        const Place here = route_.top();
        if (here == finish) return end(Outcome::found, {{3, "found", "{} is F, so the walk is over"}, here});

        const Sides open = sidesOf(tiles_[here]);
        if (!firstMove_) {
            if (open == Sides::all())
                return walkTo(next(here, Direction::up),
                              {2, "walk", "There was no wall to touch yet, so it walked up to {}"});
            if (open.empty())
                return end(Outcome::gaveUp,
                           {{4, "give up", "Gave up: {} has walls on all four sides"}, here});
            heading_ = turnedLeft(Sides(~open.bits()).first()); // a wall is now on the right
        }

        heading_ = turnedRight(heading_);
        while (!open.has(heading_)) heading_ = turnedLeft(heading_);

        const Move move{here, heading_};
        if (move == firstMove_)
            return end(Outcome::gaveUp,
                       {{4, "give up", "Gave up: this wall came round to {}, where it began"}, here});
        if (!firstMove_) firstMove_ = move;
        return walkTo(next(here, heading_),
                      {5, "walk", "Walked to {}, by the first open way of right, ahead, left and back"});
    }

    Route route() const { return tiles_.layout().routeThrough(route_.items()); }
    std::size_t heldCount() const { return route_.size(); }
    std::vector<ContainerContents> held(std::size_t most) const {
        return {ContainerContents::firstOf(most, ContainerContents::Kind::path, route_)};
    }

private:
    enum class State : std::uint8_t { unvisited, onRoute, left };

    struct Move {
        Place from;
        Direction heading;

        bool operator==(const Move&) const = default;
    };

    Place next(Place place, Direction side) const { return tiles_.layout().next(place, side); }

    Step walkTo(Place place, StepLabel label) {
        const State before = states_[place];
        Step step = before == State::unvisited ? visit(place, label) : Step{label, place};
        if (!route_.empty()) step.wayIn = tiles_.layout().between(route_.top(), place);
        if (before == State::onRoute) {
            while (route_.top() != place) states_[route_.pop()] = State::left; // cut the detour out
        } else {
            states_[place] = State::onRoute;
            route_.push(place);
        }
        return step;
    }

    Grid<Tile> tiles_;
    Grid<State> states_;
    Stack<Place> route_;
    Direction heading_ = Direction::up;
    std::optional<Move> firstMove_;
};

} // namespace clew
