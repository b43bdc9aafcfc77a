#pragma once

#include <cstdint>

// What the plain player (plain_player.hpp) makes of a level, and the scale of 1 to 5. docs/puzzles.md has the
// method.

namespace clew {

/// The total that rates 5.
inline constexpr int mostEffort = 1020;

/// All whole numbers, so that every machine agrees on them.
struct Effort {
    int wastedMoves = 0;   ///< The moves that it played, less par.
    int falseLeads = 0;    ///< Moves that headed for its goal, but only led round to a position that it knew.
    std::int64_t work = 0; ///< What finding this out cost, in the units of a Budget.

    /// A false lead is a move there and a move back.
    int total() const { return wastedMoves + 2 * falseLeads; }
    /// The rating in hundredths, from 100 to 500. Each 100 takes about four times the total.
    int hundredths() const;
    /// From 1 to 5.
    double difficulty() const { return hundredths() / 100.0; }
};

} // namespace clew
