#pragma once

#include "engine/containers/disjoint_sets.hpp"
#include "engine/generators/generator.hpp"

#include <algorithm>
#include <memory>

namespace clew {

/// Tries every wall in a random order, and opens it unless the rooms on its two sides are joined already.
class Kruskal : public HoldsNothing {
public:
    static Pseudocode pseudocode() {
        return {
            "Give each room a set; shuffle the walls",
            "Next wall: within one set? Keep it",
            "Else open it, and merge the two sets",
        };
    }

    Kruskal(RoomGrid& roomGrid, Random& random)
        : joined_(roomGrid.rooms().places()), regions_(roomGrid.size().squares()) {
        std::vector<Wall> walls;
        walls.reserve(2 * static_cast<std::size_t>(regions_));
        for (const Square square : everySquare(roomGrid.size())) {
            const auto room = static_cast<std::uint32_t>(roomGrid.room(square));
            if (square.column + 1 < roomGrid.size().columns) walls.push_back(2 * room);
            if (square.row + 1 < roomGrid.size().rows) walls.push_back(2 * room + 1);
        }
        random.shuffle(walls);
        walls_ = std::make_shared<const std::vector<Wall>>(std::move(walls));
    }

    bool done() const { return regions_ == 1; }

    Step step(RoomGrid& roomGrid, Random& /*random*/) {
        // The walls come in a random order, so in a large maze each would miss the cache.
        // Prefetching the sets of the wall 16 steps ahead hides that wait.
        const Wall soon = (*walls_)[std::min(tried_ + 16, walls_->size() - 1)];
        joined_.prefetch(indexOf(roomOf(soon)));
        joined_.prefetch(indexOf(roomGrid.next(roomOf(soon), sideOf(soon))));

        const Wall wall = (*walls_)[tried_++];
        const Place room = roomOf(wall);
        const Direction side = sideOf(wall);
        if (!joined_.merge(indexOf(room), indexOf(roomGrid.next(room, side)))) {
            return {{2, "keep",
                     side == Direction::right
                         ? "The wall right of {} has one set on both sides, so it was kept"
                         : "The wall below {} has one set on both sides, so it was kept"},
                    room};
        }
        --regions_;
        roomGrid.touch(room);
        roomGrid.carve(room, side);
        return {{3, "open",
                 side == Direction::right
                     ? "The wall right of {} parted two sets, so it was opened and they are one"
                     : "The wall below {} parted two sets, so it was opened and they are one"},
                room};
    }

    /// A set is named after one of its rooms.
    std::optional<std::uint32_t> setOf(const RoomGrid& roomGrid, Square room) const {
        const auto root = static_cast<Place>(joined_.rootOf(indexOf(roomGrid.room(room))));
        return roomGrid.numberOf(roomGrid.rooms().squareOf(root));
    }

private:
    /// A wall as one number: 2 * place for the wall on a room's right, and 2 * place + 1
    /// for the one below it.
    using Wall = std::uint32_t;

    static Place roomOf(Wall wall) { return Place{wall / 2}; }
    static Direction sideOf(Wall wall) { return wall % 2 == 0 ? Direction::right : Direction::down; }

    std::shared_ptr<const std::vector<Wall>> walls_; ///< Copies of the generator share it.
    std::size_t tried_ = 0;
    DisjointSets joined_;
    std::int64_t regions_;
};

} // namespace clew
