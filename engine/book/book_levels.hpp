#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"

#include <string>
#include <vector>

namespace clew {

/// All that decides the levels of a book.
struct BookRecipe {
    static constexpr int mostLevels = 200;

    int count = 30;
    int easiest = 150; ///< In hundredths, from 100 to 500.
    int hardest = 450;
    std::string seed = {};
};

inline constexpr const char* usualBookTitle = "Follow the thread";

/// Levels of every kind, each with a title and a line of story, whose ratings never fall. The ratings lie in
/// the recipe's range, or within a quarter of its middle if it is narrower than a half.
std::vector<Level> levelsOfBook(const BookRecipe& recipe, const Progress& progress = ignoreProgress);

} // namespace clew
