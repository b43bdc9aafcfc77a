#pragma once

#include "engine/level/level.hpp"

#include <optional>

namespace clew {

enum class Reorientation : std::uint8_t { flipAcross, flipDown, clockwise };

/// Where things go under a resize, a flip, a rotation or a paste: first a turn, and then a shift.
struct Transform {
    Square shift = {};
    std::optional<Reorientation> reorientation = {};
    Size frame = {}; ///< The rectangle that turns, from (0, 0).

    Square operator()(Square square) const;
    Direction operator()(Direction direction) const;
    /// An arrow turns too.
    Piece operator()(Piece piece) const;
};

/// What stands on the squares of a level, or of a part of one.
struct PlacedThings {
    std::optional<Square> start;
    std::optional<Square> finish;
    Pieces pieces;
};

PlacedThings occupantsOf(const Level& level);
PlacedThings transformed(const PlacedThings& occupants, const Transform& transform);

/// Adds them to a level. An end that falls outside is brought in, and a piece that does is left out. A
/// Minotaur takes the place of the one that is there, and portals whose number is taken get another.
void place(const PlacedThings& occupants, Level& level);

} // namespace clew
