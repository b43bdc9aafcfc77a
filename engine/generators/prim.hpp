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

    Prim(const RoomGrid& roomGrid, Random& random) : wasAdded_(roomGrid.size()) {
        add(roomGrid.room({random.below(roomGrid.size().columns), random.below(roomGrid.size().rows)}));
    }

    bool done() const { return frontier_.empty(); }

    Step step(RoomGrid& roomGrid, Random& random) {
        std::swap(frontier_[random.below(frontier_.size())], frontier_.back());
        const Place room = frontier_.back();
        frontier_.pop_back();

        roomGrid.touch(room);
        if (const Sides toMaze = roomGrid.touchedSides(room); !toMaze.empty())
            roomGrid.carve(room, random.oneOf(toMaze));

        const Sides ways = roomGrid.untouchedSides(room);
        for (const Direction side : directions) {
            if (ways.has(side) && wasAdded_[roomGrid.next(room, side)] == Flag::no)
                add(roomGrid.next(room, side));
        }
        return {{2, "join", "Took {} from the frontier into the maze, and added any new neighbours"},
                room,
                Step::Paint::first};
    }

    std::size_t heldCount() const { return frontier_.size(); }
    std::vector<ContainerContents> held(const RoomGrid& /*roomGrid*/) const {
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
