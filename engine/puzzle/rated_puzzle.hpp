#pragma once

#include "engine/puzzle/maker.hpp"
#include "engine/puzzle/target_difficulty.hpp"

namespace clew {

/// None if the board is too small for any puzzle.
std::optional<RatedLevel> puzzleOfDifficulty(double wanted, PuzzleRecipe recipe,
                                             const Progress& progress = ignoreProgress);

} // namespace clew
