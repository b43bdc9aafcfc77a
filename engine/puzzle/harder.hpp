#pragma once

#include "engine/generators/random.hpp"
#include "engine/level/level.hpp"
#include "engine/progress.hpp"

#include <functional>
#include <optional>

namespace clew {

struct HarderLevel {
    Level level;
    double difficultyBefore;
    double difficultyAfter;
};

/// The level with a few of its walls and pieces changed, among the squares for which `mayChange` is true, so
/// that it rates harder. Its ends and its rock stay, it gains no new kind, and each kind that mattered still
/// does. None if it cannot be won, or no such change was found. It must be within the limit for puzzles.
std::optional<HarderLevel> madeHarder(const Level& level, const std::function<bool(Square)>& mayChange,
                                      Random& random, const Progress& progress = ignoreProgress);

} // namespace clew
