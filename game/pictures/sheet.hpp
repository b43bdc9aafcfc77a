#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"
#include "engine/puzzle/search.hpp"
#include "game/pictures/drawing.hpp"

#include <stdexcept>

namespace clew {

struct Sheet {
    std::string title;
    Level level;
    mutable std::optional<SearchResult> knownAnswer = {};

    /// The best win that is found. It is searched for once, and only when asked, so a sheet that is too large
    /// is refused at once.
    const SearchResult& answer(const Progress& progress = ignoreProgress) const;
};

class ExportError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    static ExportError tooLarge(const Sheet& sheet, std::string_view limit);
};

struct Page {
    double width;
    double height;
    std::function<void(Pen&, const Progress&)> draw;
};

/// One level with its heading, in a box on a page.
struct SheetLayout {
    PagePoint corner;
    double width = 0;
    double height = 0;
    double textScale = 1;
    PrintedEnds ends = PrintedEnds::gaps;
    bool isSolved = false;
    bool hasRules = false;
    std::string note = {}; ///< Under the title, in place of the size and the difficulty.

    double headingHeight() const { return 44 * textScale + arrowRoom; }
    /// Below the maze.
    double footHeight(const Level& level) const;
    /// The side of a square, when the maze is as large as fits.
    double squareFor(const Level& level) const;
};

void drawSheet(Pen& pen, const Sheet& sheet, const SheetLayout& layout, Placement placement,
               const Progress& progress);

} // namespace clew
