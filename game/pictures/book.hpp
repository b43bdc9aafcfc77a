#pragma once

#include "game/pictures/sheet.hpp"

#include <span>

namespace clew {

enum class Paper : std::uint8_t { a4, a5, letter, sixByNine, eightByTen };

struct BookPlan {
    Paper paper;
    std::optional<std::string> title; ///< For a cover.
    bool isSolved;
    bool hasAnswers;
    std::optional<double> wallWidth = {};
};

/// The pages are all of one size, in points, and hold references to the sheets. Throws ExportError.
std::vector<Page> pagesOfBook(std::span<const Sheet> sheets, const BookPlan& plan, const Progress& progress);

} // namespace clew
