#pragma once

#include "engine/containers/stack.hpp"
#include "engine/generators/generator.hpp"

namespace clew {

/// A random depth-first walk from the bottom-right room. Long winding corridors, and few junctions.
class Backtracker {
public:
    static Pseudocode pseudocode() {
        return {
            "Begin with every wall standing",
            "Push the bottom-right room",
            "If no neighbour of the top is untouched, pop",
            "Else carve to a random one and push it",
        };
    }

    Backtracker(const RoomGrid& /*roomGrid*/, Random& /*random*/) {}

    bool done() const { return begun_ && wayBack_.empty(); }

    Step step(RoomGrid& roomGrid, Random& random) {
        if (!begun_) {
            begun_ = true;
            wayBack_.push(roomGrid.room(roomGrid.size().last()));
            roomGrid.touch(wayBack_.top());
            return {{2, "push", "Pushed the bottom-right room, {}"}, wayBack_.top(), Step::Paint::first};
        }

        const Place here = wayBack_.top();
        const Sides ways = roomGrid.untouchedSides(here);
        if (ways.empty()) {
            wayBack_.pop();
            return Step::backingOut({3, "pop", "{} has no untouched neighbour, so it was popped"}, here,
                                    wayBack_);
        }
        wayBack_.push(roomGrid.carve(here, random.oneOf(ways)));
        return {{4, "push", "Carved to {}, a random untouched neighbour, and pushed it"},
                wayBack_.top(),
                Step::Paint::first};
    }

    std::size_t heldCount() const { return wayBack_.size(); }
    std::vector<ContainerContents> held(const RoomGrid& /*roomGrid*/) const {
        return {ContainerContents::of(ContainerContents::Kind::path, wayBack_)};
    }

private:
    Stack<Place> wayBack_;
    bool begun_ = false;
};

} // namespace clew
