#pragma once

#include "engine/level/level.hpp"
#include "engine/solvers/catalogue.hpp"

namespace clew {

struct ShortestThread {
    /// It is `noPath` if no length wins.
    Outcome outcome = Outcome::noPath;
    /// The length that wins, or the one whose search gave up. No shorter one wins.
    int links = 0;
};

/// The shortest thread on which the level can be won, whatever its own length is. The level must be lawful
/// with a thread. The work is bounded, and counted in positions.
ShortestThread findShortestThread(const Level& level, const Progress& progress = ignoreProgress);

} // namespace clew
