#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"

namespace clew {

// Making a level of a given difficulty. The work is counted and never timed, so a seed is the same level
// everywhere.

inline constexpr double difficultyTolerance = 0.25;
inline constexpr std::int64_t ratedRoomLimit = 1'000'000;

/// The nearest that was found, which may be further off than the tolerance.
struct RatedLevel {
    Level level;
    double difficulty;
};

/// `make` gives a connected maze of thin walls for any seed. The result keeps its shape and its number of
/// loops, and is in `style`.
RatedLevel mazeOfDifficulty(double wanted, const std::function<Maze(const std::string& seed)>& make,
                            const std::string& seed, Style style, const Progress& progress = ignoreProgress);

} // namespace clew
