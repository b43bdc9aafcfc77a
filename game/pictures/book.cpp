#include "game/pictures/book.hpp"

#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"
#include "game/pictures/piece_drawing.hpp"
#include "game/pictures/stage_strip.hpp"

#include <cmath>

namespace clew {
namespace {

constexpr double largestSquare = 72;
constexpr double smallestSquare = 0.24; // one dot at 300 to the inch

/// One side of the paper, and the part of it that is printed on.
struct BookPage {
    double width;
    double height;
    std::size_t number = 0; ///< From 1, counting the cover. 0 for a sheet on its own.

    static constexpr double margin = 30;
    static constexpr double foot = 50;

    static BookPage of(Paper paper) {
        constexpr double inch = 72;
        switch (paper) {
        case Paper::a4: break;
        case Paper::a5: return {419.53, 595.28};
        case Paper::letter: return {8.5 * inch, 11 * inch};
        case Paper::sixByNine: return {6 * inch, 9 * inch};
        case Paper::eightByTen: return {8 * inch, 10 * inch};
        }
        return {595.28, 841.89};
    }
    double binding() const { return number > 0 ? 24 : 0; }
    /// An odd page is a right-hand one, and is bound on its left.
    SheetLayout upright() const {
        return {{margin + (number % 2 == 1 ? binding() : 0), margin},
                width - 2 * margin - binding(),
                height - margin - foot,
                std::min(width, height) < 500 ? 0.8 : 1};
    }
    /// The same box, for Pen::turned.
    SheetLayout sideways() const {
        const SheetLayout box = upright();
        return {{foot, box.corner.x}, box.height, box.width, box.textScale};
    }
    Page page(std::function<void(Pen&, const Progress&)> content, bool isNumbered = true) const {
        return {width, height,
                [*this, content = std::move(content), isNumbered](Pen& pen, const Progress& progress) {
                    content(pen, progress);
                    if (number > 0 && isNumbered)
                        pen.text(std::to_string(number),
                                 {upright().corner.x + upright().width / 2, height - margin}, {10});
                }};
    }
};

/// `drop` is the share of any spare height that goes above the maze.
Placement placementIn(const SheetLayout& box, const Level& level, double drop,
                      std::optional<double> wallWidth = {}) {
    const double square = std::min(box.squareFor(level), largestSquare);
    const Size size = level.maze.size();
    const double spare = box.height - box.headingHeight() - box.footHeight(level) - square * size.rows;
    return {{box.corner.x + (box.width - square * size.columns) / 2,
             box.corner.y + box.headingHeight() + drop * spare},
            square,
            wallWidth};
}

Page mazePage(const Sheet& sheet, BookPage bookPage, const BookPlan& plan) {
    const auto filled = [&](SheetLayout box) {
        box.isSolved = plan.isSolved;
        box.hasRules = true;
        return box;
    };
    const auto squareIn = [&](const SheetLayout& box) {
        return std::min(filled(box).squareFor(sheet.level), largestSquare);
    };
    // A wide maze is rotated in a book, whose pages are all upright. A single sheet becomes landscape.
    const double upright = squareIn(bookPage.upright());
    const bool isWide = squareIn(bookPage.sideways()) > (upright < smallestSquare ? 1 : 1.15) * upright;
    if (isWide && bookPage.number == 0) bookPage = {bookPage.height, bookPage.width};
    const bool isTurned = isWide && bookPage.number > 0;
    const SheetLayout box = filled(isTurned ? bookPage.sideways() : bookPage.upright());
    if (box.squareFor(sheet.level) < smallestSquare)
        throw ExportError::tooLarge(
            sheet, fmt::format("a page, whose limit is {:.0f}x{:.0f}",
                               std::floor((box.width - 2 * arrowRoom) / smallestSquare),
                               std::floor((box.height - box.headingHeight() - arrowRoom) / smallestSquare)));
    return bookPage.page([&sheet, box, isTurned, height = bookPage.height,
                          wallWidth = plan.wallWidth](Pen& pen, const Progress& progress) {
        const auto draw = [&] {
            drawSheet(pen, sheet, box, placementIn(box, sheet.level, 0.4, wallWidth), progress);
        };
        if (isTurned) {
            pen.turned(height, draw);
        } else {
            draw();
        }
    });
}

bool hasPuzzle(std::span<const Sheet> sheets) {
    return std::ranges::any_of(sheets, [](const Sheet& sheet) { return sheet.level.isPuzzle(); });
}

/// Those of the first sheets whose answers share a page: four mazes, two puzzles, or one with many stages.
std::span<const Sheet> onOnePage(std::span<const Sheet> sheets, const Progress& progress) {
    const auto upTo = [&](std::size_t count) { return sheets.first(std::min(count, sheets.size())); };
    const auto isLong = [&](const Sheet& sheet) {
        return sheet.level.isPuzzle() && StageStrip(sheet.level, sheet.answer(progress).moves).boards() > 10;
    };
    return upTo(!hasPuzzle(upTo(4)) ? 4 : std::ranges::any_of(upTo(2), isLong) ? 1 : 2);
}

/// `firstPage` is the number of the page that has the first of these mazes.
Page answerPage(std::span<const Sheet> sheets, std::size_t firstPage, BookPage bookPage) {
    return bookPage.page([=](Pen& pen, const Progress& progress) {
        constexpr double heading = 34;
        const SheetLayout whole = bookPage.upright();
        pen.text("Answers", {whole.corner.x + whole.width / 2, whole.corner.y + 20 * whole.textScale},
                 {20 * whole.textScale, darkInk, true});
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            const std::size_t columns = hasPuzzle(sheets) ? 1 : 2;
            const double rows = hasPuzzle(sheets) ? static_cast<double>(sheets.size()) : 2;
            const std::size_t row = i / columns;
            SheetLayout box{{},
                            whole.width / static_cast<double>(columns),
                            (whole.height - heading) / rows,
                            0.62 * whole.textScale};
            box.corner = {whole.corner.x + static_cast<double>(i % columns) * box.width,
                          whole.corner.y + heading + static_cast<double>(row) * box.height};
            box.isSolved = true;
            box.note = fmt::format("Page {}", firstPage + i);
            drawSheet(pen, sheets[i], box, placementIn(box, sheets[i].level, 0), [&](double share) {
                progress((static_cast<double>(i) + share) / static_cast<double>(sheets.size()));
            });
        }
    });
}

Page coverPage(const std::string& title, std::span<const Sheet> sheets, BookPage bookPage) {
    const auto draw = [=](Pen& pen, const Progress& progress) {
        const SheetLayout whole = bookPage.upright();
        const double middle = whole.corner.x + whole.width / 2;
        pen.text(legible(title), {middle, 0.24 * bookPage.height},
                 {44 * whole.textScale, darkInk, true, whole.width - 2 * arrowRoom});
        pen.text(counted(std::ssize(sheets), "maze"), {middle, 0.24 * bookPage.height + 36},
                 {16 * whole.textScale, dimInk});
        const SheetLayout box{{whole.corner.x + 0.15 * whole.width, 0.3 * bookPage.height},
                              0.7 * whole.width,
                              0.56 * bookPage.height};
        const Level& first = sheets.front().level;
        drawPieceSymbols(pen, first.details.pieces, placementIn(box, first, 0.4));
        drawMaze(pen, first, {}, placementIn(box, first, 0.4), PrintedEnds::gaps, progress);
    };
    return bookPage.page(draw, false);
}

} // namespace

std::vector<Page> pagesOfBook(std::span<const Sheet> sheets, const BookPlan& plan, const Progress& progress) {
    std::vector<Page> pages;
    const bool isBound = sheets.size() > 1 || plan.hasAnswers || plan.title;
    const auto nextLeaf = [&] {
        BookPage bookPage = BookPage::of(plan.paper);
        bookPage.number = isBound ? pages.size() + 1 : 0;
        return bookPage;
    };
    if (plan.title) pages.push_back(coverPage(*plan.title, sheets, nextLeaf()));
    const std::size_t firstPage = pages.size() + 1;
    for (const Sheet& sheet : sheets) pages.push_back(mazePage(sheet, nextLeaf(), plan));
    for (std::size_t i = 0; plan.hasAnswers && i < sheets.size();) {
        const std::span these = onOnePage(sheets.subspan(i), progress);
        pages.push_back(answerPage(these, firstPage + i, nextLeaf()));
        i += these.size();
    }
    return pages;
}

} // namespace clew
