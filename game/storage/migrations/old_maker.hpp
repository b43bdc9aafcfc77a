#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"

// The puzzle maker of the releases before 1.4.0. It is frozen, since their codes and daily puzzles must keep
// their levels.

namespace clew {

struct OldRecipe {
    Size size;
    std::vector<PieceKind> kinds; ///< Of the six from the Minotaur to portals.
    std::string seed;
    int par; ///< What it aims for.
};

Level makeOldPuzzle(OldRecipe recipe, const Progress& progress);

} // namespace clew
