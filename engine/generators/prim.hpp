#pragma once

#include "engine/generators/generator.hpp"

namespace clew {

/// Grows outwards from one room, by joining on a random room of its frontier. Many short dead ends.
class Prim {
public:
    static Pseudocode pseudocode() {
        return {
            "Begin the frontier with one random room",
            "Join a random one on; add its neighbours",
        };
    }

    Prim(const Plot& plot, Random& random) : wasAdded_(plot.size()) {
        add(plot.room({random.below(plot.size().columns), random.below(plot.size().rows)}));
    }

    bool done() const { return frontier_.empty(); }

    Step step(Plot& plot, Random& random) {
        std::swap(frontier_[random.below(frontier_.size())], frontier_.back());
        const Place room = frontier_.back();
        frontier_.pop_back();

        plot.touch(room);
        if (const Sides toMaze = plot.touchedSides(room); !toMaze.empty())
            plot.carve(room, random.oneOf(toMaze));

        const Sides ways = plot.untouchedSides(room);
        for (const Direction side : directions) {
            if (ways.has(side) && wasAdded_[plot.next(room, side)] == Flag::no) add(plot.next(room, side));
        }
        return {{2, "join", "Took {} from the frontier into the maze, and added any new neighbours"},
                room,
                Step::Paint::first};
    }

    std::size_t heldCount() const { return frontier_.size(); }
    std::vector<ContainerContents> held(const Plot& /*plot*/) const {
        return {{ContainerContents::Kind::bag, frontier_}};
    }

private:
    void add(Place room) {
        wasAdded_[room] = Flag::yes;
        frontier_.push_back(room);
    }

    std::vector<Place> frontier_;
    Grid<Flag> wasAdded_;
};

} // namespace clew
