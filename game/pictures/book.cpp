#include "game/pictures/book.hpp"

#include "engine/level/weave.hpp"
#include "game/pictures/art.hpp"
#include "game/pictures/front_pages.hpp"
#include "game/pictures/stage_strip.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

constexpr double largestSquare = 72;
constexpr double smallestSquare = 0.24; // one dot at 300 to the inch

void drawPageNumber(Pen& pen, std::size_t number, PagePoint middle) {
    // The wool is pale, so that the picture reader does not take it for a wall.
    const SymbolPen flourish(pen, middle, 120);
    flourish.path(woolInk,
                  "M0 52Q12 57 22 52Q29 47 24 46Q18 47 26 52Q36 56 50 50Q64 44 74 48Q82 53 76 54Q71 53 78 "
                  "48Q88 43 100 48",
                  0.025);
    flourish.circle(woolInk, {}, 0.18);
    pen.text(std::to_string(number), {middle.x, middle.y + 3.6}, {10, darkInk, true});
}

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
    bool isSmall() const { return std::min(width, height) < 500; }
    double binding() const { return number > 0 ? 24 : 0; }
    /// An odd page is a right-hand one, and is bound on its left.
    SheetLayout upright() const {
        return {{margin + (number % 2 == 1 ? binding() : 0), margin},
                width - 2 * margin - binding(),
                height - margin - foot,
                isSmall() ? 0.9 : 1.2};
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
                        drawPageNumber(pen, number,
                                       {upright().corner.x + upright().width / 2, height - margin});
                }};
    }
};

/// `drop` is the share of any spare height that goes above the maze.
Placement placementIn(const SheetLayout& box, double drop, std::optional<double> wallWidth = {}) {
    const double square = std::min(box.square(), largestSquare);
    const double spare = box.height - box.headingHeight() - box.footHeight - square * box.extent.y;
    return {{box.corner.x + (box.width - square * box.extent.x) / 2,
             box.corner.y + box.headingHeight() + drop * spare},
            square,
            wallWidth};
}

Page mazePage(const Sheet& sheet, BookPage bookPage, const BookPlan& plan) {
    const auto filled = [&](SheetLayout box) {
        box.isSolved = plan.isSolved;
        return box.fittedTo(sheet.level);
    };
    const auto squareIn = [&](const SheetLayout& box) {
        return std::min(filled(box).square(), largestSquare);
    };
    // A wide maze is rotated in a book, whose pages are all upright. A single sheet becomes landscape.
    const double upright = squareIn(bookPage.upright());
    const PagePoint extent = extentOf(sheet.level);
    const bool isWide = extent.x > extent.y &&
                        squareIn(bookPage.sideways()) > (upright < smallestSquare ? 1 : 1.15) * upright;
    if (isWide && bookPage.number == 0) bookPage = {bookPage.height, bookPage.width};
    const bool isTurned = isWide && bookPage.number > 0;
    const SheetLayout box = filled(isTurned ? bookPage.sideways() : bookPage.upright());
    if (box.square() < smallestSquare)
        throw ExportError::tooLarge(
            sheet,
            fmt::format("a page, whose limit is {:.0f}x{:.0f}",
                        std::floor((box.width - 2 * box.endsRoom.x) / smallestSquare),
                        std::floor((box.height - box.headingHeight() - box.footHeight) / smallestSquare)));
    return bookPage.page([&sheet, box, isTurned, height = bookPage.height,
                          wallWidth = plan.wallWidth](Pen& pen, const Progress& progress) {
        const auto draw = [&] { drawSheet(pen, sheet, box, placementIn(box, 0.4, wallWidth), progress); };
        if (isTurned) {
            pen.turned(height, draw);
        } else {
            draw();
        }
    });
}

/// Answers that stand side by side: two mazes, or one level alone.
struct AnswerRow {
    std::span<const Sheet> sheets;
    std::size_t firstPage; ///< The number of the page that has the first of them.
    bool fillsPage;        ///< Otherwise it takes half.
};

/// Whether its route could not be followed on a quarter of the page. A weave has two walls to a side.
bool isTooFineToShare(const Level& level, const BookPage& bookPage) {
    const PagePoint extent = extentOf(level);
    const double square = bookPage.upright().width / 2 / std::max(extent.x, extent.y / 1.1);
    return square < (isWeave(level.details) ? 8 : 4.5);
}

std::vector<AnswerRow> answerRowsOf(std::span<const Sheet> sheets, std::size_t firstPage,
                                    const BookPage& bookPage, const Progress& progress) {
    const std::size_t mostStages = bookPage.isSmall() ? 4 : 10; // on half a page
    const auto mayShare = [&](const Sheet& sheet) {
        return !printsAsPuzzle(sheet.level) && !isTooFineToShare(sheet.level, bookPage);
    };
    std::vector<AnswerRow> rows;
    for (std::size_t i = 0; i < sheets.size(); i += rows.back().sheets.size()) {
        const Level& level = sheets[i].level;
        const bool isPair = mayShare(sheets[i]) && i + 1 < sheets.size() && mayShare(sheets[i + 1]);
        const bool fillsPage = printsAsPuzzle(level)
                                   ? StageStrip(level, sheets[i].answer(progress).moves).boards() > mostStages
                                   : !mayShare(sheets[i]);
        rows.push_back({sheets.subspan(i, isPair ? 2 : 1), firstPage + i, fillsPage});
    }
    return rows;
}

Page answerPage(const std::vector<AnswerRow>& rows, BookPage bookPage) {
    return bookPage.page([=](Pen& pen, const Progress& progress) {
        const SheetLayout whole = bookPage.upright();
        const double heading = 36 * whole.textScale;
        pen.text("Answers", {whole.corner.x + whole.width / 2, whole.corner.y + 20 * whole.textScale},
                 {20 * whole.textScale, darkInk, true});
        for (double above = 0; const AnswerRow& row : rows) {
            const auto columns = static_cast<double>(row.sheets.size());
            SheetLayout box{.width = whole.width / columns,
                            .height = (whole.height - heading) / static_cast<double>(rows.size()),
                            .textScale = 0.5 * whole.textScale,
                            .isSolved = true};
            for (std::size_t i = 0; i < row.sheets.size(); ++i) {
                const auto column = static_cast<double>(i);
                box.corner = {whole.corner.x + column * box.width,
                              whole.corner.y + heading + above * box.height};
                box.note = fmt::format("Page {}", row.firstPage + i);
                box = box.fittedTo(row.sheets[i].level);
                drawSheet(pen, row.sheets[i], box, placementIn(box, 0), [&](double share) {
                    progress((above + (column + share) / columns) / static_cast<double>(rows.size()));
                });
            }
            ++above;
        }
    });
}

} // namespace

std::vector<Page> pagesOfBook(std::span<const Sheet> sheets, const BookPlan& plan, const Progress& progress) {
    std::vector<Page> pages;
    const bool isBound = sheets.size() > 1 || plan.hasAnswers || plan.hasInstructions || plan.title;
    const auto nextLeaf = [&] {
        BookPage bookPage = BookPage::of(plan.paper);
        bookPage.number = isBound ? pages.size() + 1 : 0;
        return bookPage;
    };
    if (plan.title) {
        const auto draw = [=, box = nextLeaf().upright()](Pen& pen, const Progress&) {
            drawCover(pen, *plan.title, sheets.size(), box);
        };
        pages.push_back(nextLeaf().page(draw, false));
    }
    if (plan.hasInstructions) {
        const std::size_t answersPage = plan.hasAnswers ? pages.size() + sheets.size() + 2 : 0;
        pages.push_back(nextLeaf().page([=, box = nextLeaf().upright()](Pen& pen, const Progress&) {
            drawInstructions(pen, sheets, answersPage, box);
        }));
    }
    const std::size_t firstPage = pages.size() + 1;
    for (const Sheet& sheet : sheets) pages.push_back(mazePage(sheet, nextLeaf(), plan));
    if (!plan.hasAnswers) return pages;
    const std::vector<AnswerRow> rows = answerRowsOf(sheets, firstPage, nextLeaf(), progress);
    for (auto row = rows.begin(); row != rows.end();) {
        const auto end = row + (row + 1 == rows.end() || row[0].fillsPage || row[1].fillsPage ? 1 : 2);
        pages.push_back(answerPage({row, end}, nextLeaf()));
        row = end;
    }
    return pages;
}

} // namespace clew
