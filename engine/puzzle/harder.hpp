#pragma once

#include "engine/generators/wall_mover.hpp"
#include "engine/level/level.hpp"
#include "engine/progress.hpp"

#include <functional>
#include <optional>

namespace clew {

/// What may be changed in a level.
struct Leeway {
    /// Only these squares, and the walls between them.
    std::function<bool(Square)> mayChange = [](Square) { return true; };
    /// Each of these stays open, or stays shut. Either of a wall's two squares can name it.
    std::vector<WallSide> pinnedWalls = {};
    /// Each of these keeps the piece that it has, or stays empty. A block stays a block, and floor stays
    /// floor.
    std::vector<Square> pinnedPieces = {};
};

struct HarderLevel {
    Level level;
    double difficultyBefore;
    double difficultyAfter;
};

/// The level with a few of its walls and pieces changed, so that it rates at least a tenth harder, or 5. Its
/// ends and its rock stay, and par does not fall. A puzzle gains no new kind, no bypass and no more idle
/// pieces, and each kind that mattered still does. A plain maze gains no loop, and has nothing cut off.
///
/// None if it cannot be won, rates 5 already, or no such change was found. It must be within the limit for
/// puzzles.
std::optional<HarderLevel> madeHarder(const Level& level, const Leeway& leeway, Random& random,
                                      const Progress& progress = ignoreProgress);

} // namespace clew
