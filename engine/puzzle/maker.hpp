#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"

#include <optional>
#include <string>

namespace clew {

inline constexpr int leastMadePar = 15;

/// All that decides a made puzzle. Codes and daily puzzles depend on what each recipe gives, so that must
/// never change.
struct PuzzleRecipe {
    Size size; ///< Within the limit for puzzles.
    std::vector<PieceKind> kinds;
    std::string seed;
    int par = 30; ///< What it aims for.
};

/// False for a thread with nothing but arrows and bridges. There a shortest route never meets itself, so a
/// thread that is long enough changes nothing.
bool canAllMatter(std::span<const PieceKind> kinds);

/// A puzzle of at least the least par, in which each kind matters, and whose par is at least 1.5 times or at
/// most two thirds of its par with no pieces. None if it finds none, because the board is too small.
///
/// Its work is counted in positions and never timed, so it is the same on every machine.
std::optional<Level> makePuzzle(const PuzzleRecipe& recipe, const Progress& progress = ignoreProgress);

/// For a board that is known to be large enough: if one seed finds nothing, it goes on to another.
Level makePuzzleSurely(PuzzleRecipe recipe, const Progress& progress = ignoreProgress);

} // namespace clew
