#pragma once

#include "engine/containers/stack.hpp"
#include "engine/solvers/solver.hpp"

#include <optional>

namespace clew {

/// Walks with its right hand on the wall. That finds F only if F touches the same wall, so coming round
/// to where it began proves nothing: it gives up. It needs no memory to walk; the stack only keeps the route.
class WallFollowerSolver : public Search {
public:
    WallFollowerSolver(const Maze& maze, Ends ends)
        : Search(maze, ends), tiles_(maze.tiles()), states_(maze.size()) {}

    Step step() {
        if (route_.empty()) return walkTo(start, "Stand on S");

        const Place here = route_.top();
        if (here == finish) return end(Outcome::found, {"This is the finish", here});

        const Sides open = sidesOf(tiles_[here]);
        if (!firstMove_) {
            if (open == Sides::all())
                return walkTo(next(here, Direction::up), "No wall to touch yet: walk up");
            if (open.empty())
                return end(Outcome::gaveUp, {"Gave up: there are walls on all four sides", here});
            heading_ = turnedLeft(Sides(~open.bits()).first()); // a wall is now on the right
        }

        heading_ = turnedRight(heading_);
        while (!open.has(heading_)) heading_ = turnedLeft(heading_);

        const Move move{here, heading_};
        if (move == firstMove_)
            return end(Outcome::gaveUp, {"Gave up: this wall came round to where it began", here});
        if (!firstMove_) firstMove_ = move;
        return walkTo(next(here, heading_), "Take the first open way of right, ahead, left and back");
    }

    Route route() const { return tiles_.layout().routeThrough(route_.items()); }
    std::size_t heldCount() const { return route_.size(); }
    std::vector<Held> held() const { return {Held::of(Held::Kind::path, route_)}; }

private:
    enum class State : std::uint8_t { unvisited, onRoute, left };

    struct Move {
        Place from;
        Direction heading;

        bool operator==(const Move&) const = default;
    };

    Place next(Place place, Direction side) const { return tiles_.layout().next(place, side); }

    Step walkTo(Place place, std::string_view sentence) {
        const State before = states_[place];
        if (before == State::onRoute) {
            while (route_.top() != place) states_[route_.pop()] = State::left; // a detour is not route
        } else {
            states_[place] = State::onRoute;
            route_.push(place);
        }
        return before == State::unvisited ? visit(place, sentence) : Step{sentence, place};
    }

    Grid<Tile> tiles_;
    Grid<State> states_;
    Stack<Place> route_;
    Direction heading_ = Direction::up;
    std::optional<Move> firstMove_;
};

} // namespace clew
