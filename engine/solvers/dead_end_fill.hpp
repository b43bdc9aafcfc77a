#pragma once

#include "engine/solvers/shortest.hpp"

namespace clew {

/// Fills in dead ends until none is left. In a perfect maze (one with no loops) only the path remains.
/// Loops are never filled, so a breadth-first search then finds the way through what remains.
class DeadEndFillSolver : public ShortestSolver {
public:
    static Pseudocode pseudocode() {
        return {
            "Queue every dead end but S and F",
            "Fill the front; queue a neighbour that is now one",
            "Then search what is left, as Shortest does",
        };
    }

    DeadEndFillSolver(const Maze& maze, Ends ends, NeighbourOrder order = {})
        : ShortestSolver(maze, ends, order) {
        for (const Square square : everySquare(maze.size())) {
            const Place place = maze.layout().placeOf(square);
            if (isDeadEnd(place)) deadEnds_.push(place);
        }
    }

    Step step() {
        if (deadEnds_.empty()) {
            Step step = ShortestSolver::step();
            step.label.line = 3;
            return step;
        }

        // Filling a square marks it, so the search will not enter it later.
        const Place deadEnd = deadEnds_.pop();
        marks().mark(deadEnd);
        const std::size_t before = deadEnds_.size();
        if (const Sides out = unfilledSides(deadEnd); !out.empty()) {
            const Place neighbour = marks().next(deadEnd, out.first());
            if (isDeadEnd(neighbour)) deadEnds_.push(neighbour);
        }
        const std::string_view caption =
            deadEnds_.empty()           ? "Filled {}, the last dead end, and added S for the search"
            : deadEnds_.size() > before ? "Filled {}, and added its neighbour, which is now a dead end"
                                        : "Filled {}, which made no new dead end";
        return visit(deadEnd, {2, "fill", caption}, Step::Paint::second);
    }

    std::size_t heldCount() const {
        return deadEnds_.empty() ? ShortestSolver::heldCount() : deadEnds_.size();
    }
    std::vector<ContainerContents> held(std::size_t most) const {
        return deadEnds_.empty()
                   ? ShortestSolver::held(most)
                   : std::vector{ContainerContents::firstOf(most, ContainerContents::Kind::queue, deadEnds_)};
    }

private:
    bool isDeadEnd(Place place) {
        return place != start && place != finish && unfilledSides(place).count() == 1;
    }

    /// The open sides that lead to unfilled squares.
    /// The start needs a test of its own: ShortestSolver has marked it already, but it is never filled.
    Sides unfilledSides(Place place) {
        Sides sides = marks().unmarkedSides(place);
        for (const Direction side : directions) {
            if (marks().next(place, side) == start && marks().sides(place).has(side))
                sides = sides.with(side);
        }
        return sides;
    }

    Queue<Place> deadEnds_;
};

} // namespace clew
