#pragma once

#include "engine/maze/grid.hpp"

#include <memory>

namespace clew {

/// A set of squares of any shape. A copy is cheap, however large it is.
class Selection {
public:
    Selection() = default;
    explicit Selection(Area rectangle) : bounds_(rectangle), empty_(rectangle.empty()) {}

    /// The squares of `bounds` for which `isChosen` is true.
    Selection(Area bounds, const auto& isChosen) : bounds_(bounds) {
        Grid<Flag> chosen(bounds.size);
        for (const Square square : bounds) {
            if (!isChosen(square)) continue;
            chosen[square - bounds.first] = Flag::yes;
            empty_ = false;
        }
        chosen_ = std::make_shared<const Grid<Flag>>(std::move(chosen));
    }

    bool empty() const { return empty_; }
    Area bounds() const { return bounds_; }
    bool contains(Square square) const {
        return bounds_.contains(square) && (!chosen_ || (*chosen_)[square - bounds_.first] == Flag::yes);
    }

    Selection with(Area area) const;
    Selection without(Area area) const;
    /// With its top left at `first`, or as near as keeps it inside a maze of that size.
    Selection fittedAt(Square first, Size maze) const;

private:
    Area bounds_;
    std::shared_ptr<const Grid<Flag>> chosen_; ///< Null for a rectangle.
    bool empty_ = true;
};

} // namespace clew
