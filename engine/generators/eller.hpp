#pragma once

#include "engine/containers/disjoint_sets.hpp"
#include "engine/generators/generator.hpp"

#include <optional>

namespace clew {

/// One row at a time, remembering only which rooms of that row are joined to each other.
class Eller : public HoldsNothing {
public:
    static Pseudocode pseudocode() {
        return {
            "A room not reached from above is a new set",
            "Along the row, join other sets by a coin",
            "In the last row, join all that are apart",
            "Carve down at random, at least once a set",
        };
    }

    Eller(const RoomGrid& roomGrid, Random& /*random*/)
        : size_(roomGrid.size()), joined_(width()), joinedBelow_(width()), sets_(width()), names_(width()),
          namesBelow_(width()) {}

    bool done() const { return here_.row == size_.rows; }

    Step step(RoomGrid& roomGrid, Random& random) {
        const Step step = goingDown_ ? carveDown(roomGrid, random) : joinAcross(roomGrid, random);
        if (++here_.column == size_.columns) endPass();
        return step;
    }

    /// Only rooms of the current row have a set, and those below it that have been carved into.
    std::optional<std::uint32_t> setOf(const RoomGrid& roomGrid, Square room) const {
        const auto across = static_cast<std::size_t>(room.column);
        if (room.row == here_.row) return nameOf(roomGrid, joined_.rootOf(across));
        if (room.row == here_.row + 1 && namesBelow_[across] != 0) return namesBelow_[across];
        return std::nullopt;
    }

private:
    struct Set {
        std::size_t roomsPassed = 0;
        std::optional<std::size_t> wayDown; ///< A column where it goes on into the next row.
    };

    std::size_t width() const { return static_cast<std::size_t>(size_.columns); }
    std::size_t column() const { return static_cast<std::size_t>(here_.column); }
    bool inLastRow() const { return here_.row == size_.rows - 1; }

    /// The number that the Lab shows for a set.
    /// A set keeps it from row to row, and a new set takes the number of its room.
    std::uint32_t nameOf(const RoomGrid& roomGrid, std::size_t root) const {
        return names_[root] != 0 ? names_[root] : roomGrid.numberOf({static_cast<int>(root), here_.row});
    }

    Step joinAcross(RoomGrid& roomGrid, Random& random) {
        const Place room = roomGrid.room(here_);
        roomGrid.touch(room);
        // The last row must join every set that is still separate, or the maze would be in pieces.
        if (here_.column > 0 && (inLastRow() || random.coin()) && joined_.merge(column() - 1, column())) {
            roomGrid.carve(room, Direction::left);
            return {
                {inLastRow() ? 3 : 2, "join", "Joined {} to the room on its left, and their sets are one"},
                room};
        }
        const std::string_view caption = here_.column == 0 ? "Began a row at {}"
                                         : joined_.rootOf(column() - 1) == joined_.rootOf(column())
                                             ? "Kept the wall left of {}, which has one set on both sides"
                                             : "Kept the wall left of {}, as the coin said";
        return {{inLastRow() ? 3 : 2, "keep", caption}, room};
    }

    Step carveDown(RoomGrid& roomGrid, Random& random) {
        const Place room = roomGrid.room(here_);
        const std::size_t root = joined_.find(column());
        Set& set = sets_[root];
        const bool lastChance = ++set.roomsPassed == joined_.sizeOf(column()) && !set.wayDown;
        if (!lastChance && random.below(3) != 0) return {{4, "keep", "Kept the wall below {}"}, room};

        if (set.wayDown) joinedBelow_.merge(*set.wayDown, column());
        set.wayDown = column();
        namesBelow_[column()] = nameOf(roomGrid, root);
        roomGrid.carve(room, Direction::down);
        return {{4, "carve",
                 lastChance ? "Carved down from {}, its set's last chance to reach the next row"
                            : "Carved down from {}, so its set goes on in the next row"},
                room};
    }

    void endPass() {
        here_.column = 0;
        goingDown_ = !goingDown_ && !inLastRow();
        if (goingDown_) return;
        ++here_.row;
        joined_ = std::exchange(joinedBelow_, DisjointSets(width()));
        sets_.assign(width(), {});
        names_.swap(namesBelow_);
        namesBelow_.assign(width(), 0);
    }

    Size size_;
    Square here_;
    bool goingDown_ = false;
    DisjointSets joined_;
    DisjointSets joinedBelow_;
    std::vector<Set> sets_;
    std::vector<std::uint32_t> names_; ///< By column. 0 is a room that was not reached from above.
    std::vector<std::uint32_t> namesBelow_;
};

} // namespace clew
