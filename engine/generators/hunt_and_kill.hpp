#pragma once

#include "engine/generators/generator.hpp"

namespace clew {

/// A random walk with no stack: when it is stuck, it hunts for the first untouched room and goes on there.
class HuntAndKill : public HoldsNothing {
public:
    static Pseudocode pseudocode() {
        return {
            "Begin with every wall standing",
            "Stand in the top-left room",
            "Carve to a random untouched neighbour",
            "With none, join on the first untouched room",
        };
    }

    HuntAndKill(const RoomGrid& roomGrid, Random& /*random*/)
        : here_(roomGrid.room({0, 0})), hunt_(everySquare(roomGrid.size()).begin()),
          untouched_(roomGrid.size().squares()) {}

    bool done() const { return untouched_ == 0; }

    Step step(RoomGrid& roomGrid, Random& random) {
        --untouched_;
        if (!roomGrid.isTouched(here_)) {
            roomGrid.touch(here_);
            return {{2, "begin", "Began in the top-left room, {}"}, here_, Step::Paint::first};
        }
        if (const Sides ways = roomGrid.untouchedSides(here_); !ways.empty()) {
            here_ = roomGrid.carve(here_, random.oneOf(ways));
            return {{3, "carve", "Carved to {}, a random untouched neighbour"}, here_, Step::Paint::first};
        }

        // Every room before `hunt_` in reading order is touched. So the room that the hunt finds has a
        // touched neighbour, and no hunt has to start again from the top, which keeps the total time linear.
        while (roomGrid.isTouched(roomGrid.room(*hunt_))) ++hunt_;
        here_ = roomGrid.room(*hunt_);
        roomGrid.touch(here_);
        roomGrid.carve(here_, random.oneOf(roomGrid.touchedSides(here_)));
        return {{4, "hunt", "Stuck, so it hunted out {}, the first untouched room, and joined it on"},
                here_,
                Step::Paint::first};
    }

private:
    Place here_;
    Area::Iterator hunt_;
    std::int64_t untouched_;
};

} // namespace clew
