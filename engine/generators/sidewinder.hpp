#pragma once

#include "engine/generators/generator.hpp"

namespace clew {

/// Carves each row in runs to the right, and gives each run one way up. The top row is one long corridor.
class Sidewinder : public HoldsNothing {
public:
    static Pseudocode pseudocode() {
        return {
            "Begin with every wall standing",
            "By a coin, carve right to lengthen the run",
            "Else end it, and carve up from a room of it",
        };
    }

    Sidewinder(const RoomGrid& roomGrid, Random& /*random*/)
        : rooms_(everySquare(roomGrid.size())), here_(rooms_.begin()) {}

    bool done() const { return !rooms_.contains(*here_); }

    Step step(RoomGrid& roomGrid, Random& random) {
        const Square square = *here_;
        const Place room = roomGrid.room(square);
        ++here_;
        ++runLength_;
        roomGrid.touch(room);

        const bool atRightEdge = square.column == rooms_.last().column;
        if (!atRightEdge && (square.row == 0 || random.coin())) {
            roomGrid.carve(room, Direction::right);
            return {
                {2, "carve", "Carved right from {}, which made the run longer"}, room, Step::Paint::first};
        }
        const Square door = next(square, Direction::left, random.below(std::exchange(runLength_, 0)));
        if (square.row == 0)
            return {{3, "end run", "The top row ends at {}: it is one run, with no way up"},
                    room,
                    Step::Paint::first};
        roomGrid.carve(roomGrid.room(door), Direction::up);
        return {{3, "end run", "Ended the run at {}, and carved up from one of its rooms"},
                room,
                Step::Paint::first};
    }

private:
    Area rooms_;
    Area::Iterator here_;
    int runLength_ = 0;
};

} // namespace clew
