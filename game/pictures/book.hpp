#pragma once

#include "engine/text/names.hpp"
#include "game/pictures/sheet.hpp"

#include <span>

namespace clew {

enum class Paper : std::uint8_t { a4, a5, letter, sixByNine, eightByTen };

inline constexpr auto paperNames = std::to_array<Named<Paper>>({{"a4", Paper::a4},
                                                                {"a5", Paper::a5},
                                                                {"letter", Paper::letter},
                                                                {"6x9", Paper::sixByNine},
                                                                {"8x10", Paper::eightByTen}});

struct BookPlan {
    Paper paper;
    std::optional<std::string> title; ///< For a cover.
    bool isSolved;
    bool hasAnswers;
    bool hasInstructions;
    std::optional<double> wallWidth = {};
};

/// The pages are all of one size, in points, and hold references to the sheets. Throws ExportError.
std::vector<Page> pagesOfBook(std::span<const Sheet> sheets, const BookPlan& plan, const Progress& progress);

} // namespace clew
