#include "engine/puzzle/rated_puzzle.hpp"

#include "engine/puzzle/survey.hpp"

#include <cmath>

namespace clew {

std::optional<RatedLevel> puzzleOfDifficulty(double wanted, PuzzleRecipe recipe, const Progress& progress) {
    constexpr int attempts = 16;
    std::optional<RatedLevel> best;
    const std::string seed = recipe.seed;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        std::optional<Level> level =
            makePuzzle(recipe, [&](double share) { progress((attempt + share) / attempts); });
        recipe.seed = seed + "/" + std::to_string(attempt);
        if (!level && !best) break;
        if (!level) continue;
        const double difficulty = difficultyOf(*level).value_or(0);
        if (!best || std::abs(difficulty - wanted) < std::abs(best->difficulty - wanted))
            best = {std::move(*level), difficulty};
        if (std::abs(best->difficulty - wanted) <= difficultyTolerance - 0.05) break;
        // One step of difficulty is two and a half times the effort.
        recipe.par =
            std::clamp(static_cast<int>(recipe.par * std::pow(2.5, wanted - difficulty)), leastMadePar, 200);
    }
    return best;
}

} // namespace clew
