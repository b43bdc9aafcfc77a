#pragma once

#include "engine/containers/disjoint_sets.hpp"
#include "engine/generators/generator.hpp"

#include <optional>

namespace clew {

/// One row at a time, remembering only which rooms of that row are joined to each other.
class Eller : public HoldsNothing {
public:
    Eller(const Plot& plot, Random& /*random*/)
        : size_(plot.size()), joined_(width()), joinedBelow_(width()), sets_(width()) {}

    bool done() const { return here_.row == size_.rows; }

    Step step(Plot& plot, Random& random) {
        const Step step = goingDown_ ? carveDown(plot, random) : joinAcross(plot, random);
        if (++here_.column == size_.columns) endPass();
        return step;
    }

private:
    struct Set {
        std::size_t roomsPassed = 0;
        std::optional<std::size_t> wayDown; ///< A column where it goes on into the next row.
    };

    std::size_t width() const { return static_cast<std::size_t>(size_.columns); }
    std::size_t column() const { return static_cast<std::size_t>(here_.column); }
    bool inLastRow() const { return here_.row == size_.rows - 1; }

    Step joinAcross(Plot& plot, Random& random) {
        const Place room = plot.room(here_);
        plot.touch(room);
        // The last row is the last chance, so it joins all that is still apart.
        if (here_.column > 0 && (inLastRow() || random.coin()) && joined_.merge(column() - 1, column())) {
            plot.carve(room, Direction::left);
            return {"Join this room to the set on its left", room, Step::Paint::first};
        }
        return {"Keep the wall on the left", room, Step::Paint::first};
    }

    Step carveDown(Plot& plot, Random& random) {
        const Place room = plot.room(here_);
        Set& set = sets_[joined_.find(column())];
        const bool lastChance = ++set.roomsPassed == joined_.sizeOf(column()) && !set.wayDown;
        if (!lastChance && random.below(3) != 0) return {"Keep the wall below", room};

        if (set.wayDown) joinedBelow_.merge(*set.wayDown, column());
        set.wayDown = column();
        plot.carve(room, Direction::down);
        return {"Carve down: every set needs at least one way into the next row", room};
    }

    void endPass() {
        here_.column = 0;
        goingDown_ = !goingDown_ && !inLastRow();
        if (goingDown_) return;
        ++here_.row;
        joined_ = std::exchange(joinedBelow_, DisjointSets(width()));
        sets_.assign(width(), {});
    }

    Size size_;
    Square here_;
    bool goingDown_ = false;
    DisjointSets joined_;
    DisjointSets joinedBelow_;
    std::vector<Set> sets_;
};

} // namespace clew
