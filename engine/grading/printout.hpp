#pragma once

#include "engine/maze/grid.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The reader of Drawn files refuses a picture with a mistake in it.
// This reader accepts such a picture, so that the mistake can be described to the student.
namespace clew {

/// A maze as a student's program drew it, right or wrong.
struct Printout {
    /// What was drawn on a square and round it.
    struct Cell {
        Sides walls;
        Sides starredSides; ///< Some programs mark the path between its squares too.
        bool starred = false;
    };

    /// A line whose walls or posts are out of line with the top wall's posts.
    struct RaggedLine {
        std::int64_t number; ///< From 1, at the top wall.
        bool isBottom;
        std::int64_t extraWidth; ///< Negative if it is short.
    };

    Grid<Cell> cells;
    std::vector<Square> starts;
    std::vector<Square> finishes;
    bool hasStars = false;
    std::optional<RaggedLine> firstRagged = {};
    std::size_t bytesAfter = 0; ///< Of the text that it was found in.
};

/// Every picture of posts and walls in a program's output, with squares of any size, whatever is round it.
std::vector<Printout> printoutsIn(std::string_view text);

} // namespace clew
