#include "game/pictures/export.hpp"

#include "engine/formats/refusals.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/text/utf8.hpp"
#include "game/pictures/drawing.hpp"
#include "game/pictures/piece_drawing.hpp"

#include <cctype>
#include <cmath>
#include <fmt/format.h>

namespace clew {
namespace {

constexpr double headingHeight = 84;
constexpr double footHeight = 48;
constexpr double movesHeight = 64; ///< Below a puzzle, for its solution in letters.

/// A surface's size, and where the maze lies on it.
struct PageLayout {
    double width = 0;
    double height = 0;
    Placement maze;
};

[[noreturn]] void refuseSize(const Sheet& sheet, std::string_view limit) {
    throw ExportError(fmt::format("'{}' is {}x{}, too large for {}", legible(sheet.title),
                                  sheet.level.maze.size().columns, sheet.level.maze.size().rows, limit));
}

/// A page that is cut to the maze, with squares of a whole number of pixels.
PageLayout pageAround(const Level& level) {
    const Maze& maze = level.maze;
    const Size size = maze.size();
    const int smallest = maze.style() == Style::walls ? 4 : 2;
    const double square =
        std::clamp(1600 / std::max(size.columns, size.rows), smallest, level.isPuzzle() ? 96 : 48);
    const double width = std::max(square * size.columns + 2 * drawingMargin, 320.0);
    return {width,
            headingHeight + square * size.rows + (level.isPuzzle() ? movesHeight : 0) + drawingMargin,
            {{std::floor((width - square * size.columns) / 2), headingHeight}, square}};
}

/// The maze as large as fits on the paper, in points.
PageLayout pageOfPaper(const Sheet& sheet, Paper paper) {
    constexpr double unprintable = 14;      // printers leave the very edge blank
    constexpr double smallestSquare = 0.24; // one dot at 300 to the inch
    const double width = paper == Paper::a4 ? 595.28 : 612;
    const double height = paper == Paper::a4 ? 841.89 : 792;
    const PagePoint room{width - 2 * (drawingMargin + unprintable),
                         height - headingHeight - footHeight - unprintable -
                             (sheet.level.isPuzzle() ? movesHeight : 0)};

    const Size size = sheet.level.maze.size();
    const double square = std::min({room.x / size.columns, room.y / size.rows, 72.0});
    if (square < smallestSquare) {
        refuseSize(sheet,
                   fmt::format("a page, whose limit is {:.0f}x{:.0f}", std::floor(room.x / smallestSquare),
                               std::floor(room.y / smallestSquare)));
    }
    return {
        width,
        height,
        {{(width - square * size.columns) / 2, headingHeight + (room.y - square * size.rows) / 2}, square}};
}

enum class Shown : std::uint8_t { puzzle, solved, answer };

/// As many as fit on four lines.
void drawMoveLetters(Pen& pen, const Moves& moves, const PageLayout& page, double top) {
    constexpr std::size_t lines = 4;
    const std::size_t inALine = 5 * static_cast<std::size_t>((page.width - 2 * drawingMargin) / 42);
    for (std::size_t line = 0; line < lines && line * inALine < moves.size(); ++line) {
        const std::span rest = std::span(moves).subspan(line * inALine);
        const bool isCut = line + 1 == lines && rest.size() > inALine;
        pen.text(spacedLettersOf(rest.first(std::min(rest.size(), inALine))) + (isCut ? " \u2026" : ""),
                 {page.width / 2, top + 22 + 14 * static_cast<double>(line)},
                 {11, darkInk, false, page.width - 2 * drawingMargin});
    }
}

void drawSheet(Pen& pen, const Sheet& sheet, Shown shown, const PageLayout& page, const Progress& progress) {
    const Level& level = sheet.level;
    const PuzzleAnswer answer =
        shown == Shown::puzzle ? PuzzleAnswer{} : shortestWin(level, [&](double) { progress(0); });
    std::string caption = sizeText(level.maze.size());
    if (shown != Shown::puzzle) {
        const char* failure = answer.outcome == Outcome::gaveUp ? "too large to solve" : "no path";
        caption += " \u00B7 " + (answer.length() ? counted(std::ssize(answer.moves), "move") : failure);
    }

    pen.rectangle({}, page.width, page.height);
    pen.draw({paperInk, 0});
    pen.text((shown == Shown::answer ? "Answer: " : "") + legible(sheet.title), {page.width / 2, 48},
             {20, darkInk, true, page.width - 2 * drawingMargin});
    pen.text(caption, {page.width / 2, 67}, {11, dimInk});
    if (!level.isPuzzle()) {
        drawMaze(pen, level, routeOf(answer.moves), page.maze, progress);
        return;
    }

    const Board board(level);
    drawPieceSymbols(pen, level.details.pieces, page.maze);
    drawMaze(pen, level, {}, page.maze, progress);
    drawNumberedStops(pen, waypointsOf(board, board.start(), answer.moves), page.maze);
    drawMoveLetters(pen, answer.moves, page, page.maze.corner.y + page.maze.square * level.maze.size().rows);
}

Page pageOf(const Sheet& sheet, Shown shown, const PageLayout& layout, std::size_t number = 0) {
    return {layout.width, layout.height, [&sheet, shown, layout, number](Pen& pen, const Progress& progress) {
                drawSheet(pen, sheet, shown, layout, progress);
                if (number > 0)
                    pen.text(std::to_string(number), {layout.width / 2, layout.height - 32}, {10, dimInk});
            }};
}

} // namespace

std::optional<PictureFormat> pictureFormatOf(const std::filesystem::path& path) {
    return valueNamed(pictureExtensions, lowerCase(path.extension().native()));
}

bool hasPictureName(const std::filesystem::path& path) {
    static constexpr std::array others{".jpg", ".jpeg", ".gif", ".bmp", ".webp"};
    return pictureFormatOf(path) || std::ranges::count(others, lowerCase(path.extension().native())) > 0;
}

std::vector<Page> pagesOf(std::span<const Sheet> sheets, const ExportOptions& options) {
    if (sheets.empty()) throw ExportError("there is no maze to draw");
    if (options.format != PictureFormat::pdf && (sheets.size() > 1 || options.answers))
        throw ExportError("a PNG or an SVG has one page, expected a PDF for several mazes or for answers");

    const Shown shown = options.solve ? Shown::solved : Shown::puzzle;
    if (options.format == PictureFormat::pdf) {
        const std::size_t count = sheets.size() * (options.answers ? 2 : 1);
        std::vector<Page> pages;
        for (std::size_t i = 0; i < count; ++i) {
            const Sheet& sheet = sheets[i % sheets.size()];
            pages.push_back(pageOf(sheet, i < sheets.size() ? shown : Shown::answer,
                                   pageOfPaper(sheet, options.paper), count > 1 ? i + 1 : 0));
        }
        return pages;
    }
    const Sheet& sheet = sheets.front();
    const PageLayout layout = pageAround(sheet.level);
    const Size size = sheet.level.maze.size();
    if (options.format == PictureFormat::png &&
        (std::max(layout.width, layout.height) > pictureSideLimit || layout.width * layout.height > 70e6))
        refuseSize(sheet,
                   fmt::format("a PNG, whose limit is 70 million pixels and {} a side", pictureSideLimit));
    if (options.format == PictureFormat::svg &&
        (size.squares() > 5'000'000 || std::max(size.columns, size.rows) > 100'000))
        refuseSize(sheet, "an SVG, whose limit is 5 million squares and 100000 a side");
    return {pageOf(sheet, shown, layout)};
}

} // namespace clew
