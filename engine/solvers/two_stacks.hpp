#pragma once

#include "engine/containers/stack.hpp"
#include "engine/solvers/solver.hpp"

#include <utility>

namespace clew {

/// Two depth-first searches, one from S and one from F. They take turns, and each marks squares in its own
/// colour. They stop when the top of one stack is next to a square of the other colour.
class TwoStacksSolver : public Search {
public:
    static Pseudocode pseudocode() {
        return {
            "Begin with two empty stacks",
            "Push S on one and F on the other. In turn:",
            "If the top touches the other's square, they meet",
            "Else mark an unvisited neighbour and push it",
            "With none, pop the top",
            "If a stack is empty, there is no path",
        };
    }

    TwoStacksSolver(const Maze& maze, Ends ends, NeighbourOrder order = {})
        : Search(maze, ends), tiles_(maze.tiles()), colours_(maze.size()), order_(order) {}

    Step step() {
        if (visited() == 0) return push(fromStart, start, {2, "push", "Pushed S, {}, on the first stack"});
        if (start == finish) {
            fromFinish_.push(finish);
            return end(Outcome::found, {{3, "found", "{} is both S and F, so the stacks have met"}, start});
        }
        if (visited() == 1 && fromFinish_.empty())
            return push(fromFinish, finish, {2, "push", "Pushed F, {}, on the second stack"});

        const Colour mine = std::exchange(turn_, other(turn_));
        Stack<Place>& stack = stackOf(mine);
        const Place top = stack.top();

        if (const Sides theirs = sidesTo(top, other(mine)); !theirs.empty()) {
            // The meeting square is still on the other stack, because a square is popped only when all its
            // neighbours are of its own colour.
            const Place meeting = tiles_.layout().next(top, order_.firstOf(theirs));
            const bool isOnTop = stackOf(other(mine)).top() == meeting;
            while (stackOf(other(mine)).top() != meeting) stackOf(other(mine)).pop();
            stack.push(meeting);
            return end(Outcome::found, {{3, "found",
                                         isOnTop ? "The stacks have met at {}: together they are the path"
                                                 : "The stacks have met at {}, and what lay above it was "
                                                   "dropped: together they are the path"},
                                        meeting});
        }
        if (const Sides ways = sidesTo(top, Colour::none); !ways.empty()) {
            const Direction way = order_.firstOf(ways);
            return push(mine, tiles_.layout().next(top, way),
                        {4, "push",
                         mine == fromStart ? "From S: marked {}, an unvisited neighbour, and pushed it"
                                           : "From F: marked {}, an unvisited neighbour, and pushed it"})
                .reachedBy(way);
        }
        stack.pop();
        if (stack.empty())
            return end(Outcome::noPath,
                       {{6, "no path", "Popped {}, which leaves its stack empty, so there is no path"}, top});
        return Step::backingOut({5, "pop",
                                 mine == fromStart
                                     ? "From S: {} has no unvisited neighbour, so it was popped"
                                     : "From F: {} has no unvisited neighbour, so it was popped"},
                                top, stack);
    }

    /// Both stacks have the meeting square on top. The route goes up the first stack and down the second.
    Route route() const {
        Route route = tiles_.layout().routeThrough(fromStart_.items());
        Route back = tiles_.layout().routeThrough(fromFinish_.items());
        for (; !back.empty(); back.pop_back()) route.push_back(opposite(back.back()));
        return route;
    }
    std::size_t heldCount() const { return fromStart_.size() + fromFinish_.size(); }
    std::vector<ContainerContents> held(std::size_t most) const {
        return {ContainerContents::firstOf(most, ContainerContents::Kind::path, fromStart_),
                ContainerContents::firstOf(most, ContainerContents::Kind::path, fromFinish_)};
    }

private:
    using Colour = Step::Paint;
    static constexpr Colour fromStart = Colour::first;
    static constexpr Colour fromFinish = Colour::second;

    static Colour other(Colour colour) { return colour == fromStart ? fromFinish : fromStart; }
    Stack<Place>& stackOf(Colour colour) { return colour == fromStart ? fromStart_ : fromFinish_; }

    Sides sidesTo(Place place, Colour colour) const {
        Sides sides = sidesOf(tiles_[place]);
        for (const Direction side : directions) {
            if (colours_[tiles_.layout().next(place, side)] != colour) sides = sides.without(side);
        }
        return sides;
    }

    Step push(Colour colour, Place place, StepLabel label) {
        colours_[place] = colour;
        stackOf(colour).push(place);
        return visit(place, label, colour);
    }

    Grid<Tile> tiles_;
    Grid<Colour> colours_;
    NeighbourOrder order_;
    Stack<Place> fromStart_;
    Stack<Place> fromFinish_;
    Colour turn_ = fromStart;
};

} // namespace clew
