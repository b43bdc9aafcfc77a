#pragma once

#include "engine/level/switches.hpp"
#include "engine/maze/grid.hpp"
#include "engine/puzzle/thread.hpp"

namespace clew {

/// Outside every maze, so nothing ever meets what is there.
inline constexpr Place nowhereOnBoard{};

/// All that changes as a level is played. A search stores it packed: see StateLayout.
struct Position {
    Place player{};
    Place minotaur = nowhereOnBoard;
    Switches switches = {}; ///< Those that are on.
    Thread thread = {};

    bool operator==(const Position&) const = default;
};

} // namespace clew
