#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"
#include "engine/puzzle/search.hpp"
#include "game/pictures/figure.hpp"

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

/// Each under its own title.
std::vector<Sheet> sheetsOf(std::vector<Level> levels);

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
    /// For an answer at the back of a book. It stands in place of the story, the pips and the rules.
    std::string note = {};

    // fittedTo() sets these.
    PagePoint extent = {};
    PagePoint endsRoom = {};
    std::vector<std::string> story = {};
    double footHeight = 0; ///< Below the maze.

    SheetLayout fittedTo(const Level& level) const;

    double artSize() const { return 44 * textScale; }
    double headingHeight() const;
    /// The side of a square, when the maze is as large as fits.
    double square() const;
};

void drawSheet(Pen& pen, const Sheet& sheet, const SheetLayout& layout, Placement placement,
               const Progress& progress);

} // namespace clew
