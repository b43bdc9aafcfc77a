#pragma once

#include "engine/containers/stack.hpp"
#include "engine/generators/generator.hpp"

namespace clew {

/// Begins with one open chamber and splits it with a wall that has one gap, then splits each half.
class Division {
public:
    static Pseudocode pseudocode() {
        return {
            "Push the whole grid, as one open chamber",
            "Pop one, wall it with a gap, push the halves",
            "A half that is one room wide is finished",
        };
    }

    Division(RoomGrid& roomGrid, Random& /*random*/) {
        roomGrid.clear();
        add(everySquare(roomGrid.size()));
    }

    bool done() const { return chambers_.empty(); }

    Step step(RoomGrid& roomGrid, Random& random) {
        const Area chamber = chambers_.pop();
        const auto [columns, rows] = chamber.size;
        const bool upright = columns == rows ? random.coin() : columns > rows;
        const Direction across = upright ? Direction::right : Direction::down;
        const Direction along = upright ? Direction::down : Direction::right;
        const int length = upright ? rows : columns;

        const Square wallStart = next(chamber.first, across, random.below((upright ? columns : rows) - 1));
        const int gap = random.below(length);
        for (int i = 0; i < length; ++i) {
            if (i != gap) roomGrid.build(roomGrid.room(next(wallStart, along, i)), across);
        }
        add(Area::between(next(wallStart, across), chamber.last()));
        add(Area::between(chamber.first, next(wallStart, along, length - 1)));
        return {{2, "split", "Split the top chamber with a wall whose gap is at {}"},
                roomGrid.room(next(wallStart, along, gap))};
    }

    std::size_t heldCount() const { return chambers_.size(); }
    std::vector<ContainerContents> held(const RoomGrid& roomGrid) const {
        const auto corners = [&](auto corner) {
            return ContainerContents::of(
                ContainerContents::Kind::chambers, chambers_,
                [&](const Area& chamber) { return roomGrid.room(std::invoke(corner, chamber)); });
        };
        ContainerContents held = corners(&Area::first);
        held.lastSquares = corners(&Area::last).places;
        return {held};
    }

private:
    /// A chamber one room wide is a corridor, and is finished.
    void add(Area chamber) {
        if (chamber.size.columns > 1 && chamber.size.rows > 1) chambers_.push(chamber);
    }

    Stack<Area> chambers_;
};

} // namespace clew
