#pragma once

#include "engine/maze/direction.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace clew {

/// The order in which a solver looks at a square's neighbours. Unless one is chosen it is up, right, down,
/// left.
class NeighbourOrder {
public:
    NeighbourOrder() = default;
    /// `sides` has each direction once.
    explicit NeighbourOrder(std::array<Direction, 4> sides) : sides_(sides), isChosen_(true) {}

    bool operator==(const NeighbourOrder&) const = default;

    bool isChosen() const { return isChosen_; }
    const std::array<Direction, 4>& sides() const { return sides_; }

    // For the usual order each of these two is one instruction, behind a branch that is always predicted.

    /// `ways` must not be empty.
    Direction firstOf(Sides ways) const {
        if (!isChosen_) [[likely]]
            return ways.first();
        for (const Direction side : sides_) {
            if (ways.has(side)) return side;
        }
        return sides_.back();
    }

    Sides withoutFirst(Sides ways) const {
        if (!isChosen_) [[likely]]
            return ways.withoutFirst();
        return ways.without(firstOf(ways));
    }

private:
    std::array<Direction, 4> sides_ = directions;
    bool isChosen_ = false;
};

/// From four letters such as "DLRU" or "NSEW", or four words such as "down,left,right,up". None unless each
/// side is there once.
std::optional<NeighbourOrder> neighbourOrderIn(std::string_view text);

/// "down, left, right, up".
std::string textOf(const NeighbourOrder& order);

} // namespace clew
