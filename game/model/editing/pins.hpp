#pragma once

#include "engine/generators/wall_mover.hpp"
#include "game/model/editing/stroke.hpp"

#include <set>

namespace clew {

/// The walls and squares that Make it harder must leave as they are.
class Pins {
public:
    /// Pins the edit's wall or square if it `adds`, and otherwise frees it.
    void apply(const SquareEdit& squareEdit);
    bool has(const SquareEdit& squareEdit) const { return spots_.contains(spotOf(squareEdit)); }
    bool empty() const { return spots_.empty(); }
    /// The drawing has moved by `offset`, in a maze that now has this size. Pins outside it are dropped.
    void follow(Square offset, Size size);

    std::vector<WallSide> walls() const;
    std::vector<Square> squares() const;

private:
    /// A square, or its right or lower side.
    using Spot = std::pair<Square, std::optional<Direction>>;
    static Spot spotOf(const SquareEdit& squareEdit);

    std::set<Spot> spots_;
};

} // namespace clew
