#include "game/pictures/export.hpp"

#include "engine/formats/refusals.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/text/utf8.hpp"
#include "game/pictures/cairo_handles.hpp"
#include "game/pictures/drawing.hpp"
#include "game/pictures/piece_drawing.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <cctype>
#include <cmath>
#include <fmt/format.h>

namespace clew {
namespace {

constexpr double headingHeight = 84;
constexpr double footHeight = 48;
constexpr double movesHeight = 64; ///< Below a puzzle, for its solution in letters.

/// A surface's size, and where the maze lies on it.
struct Page {
    double width = 0;
    double height = 0;
    Placement maze;
};

[[noreturn]] void refuseSize(const Sheet& sheet, std::string_view limit) {
    throw ExportError(fmt::format("'{}' is {}x{}, too large for {}", legible(sheet.title),
                                  sheet.level.maze.size().columns, sheet.level.maze.size().rows, limit));
}

/// A page that is cut to the maze, with squares of a whole number of pixels.
Page pageAround(const Level& level) {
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
Page pageOfPaper(const Sheet& sheet, Paper paper) {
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
void drawMoveLetters(cairo_t* pen, const Moves& moves, const Page& page, double top) {
    constexpr std::size_t lines = 4;
    const std::size_t inALine = 5 * static_cast<std::size_t>((page.width - 2 * drawingMargin) / 42);
    for (std::size_t line = 0; line < lines && line * inALine < moves.size(); ++line) {
        const std::span rest = std::span(moves).subspan(line * inALine);
        const bool isCut = line + 1 == lines && rest.size() > inALine;
        drawText(pen, spacedLettersOf(rest.first(std::min(rest.size(), inALine))) + (isCut ? " \u2026" : ""),
                 {page.width / 2, top + 22 + 14 * static_cast<double>(line)},
                 {11, darkInk, false, page.width - 2 * drawingMargin});
    }
}

void drawSheet(cairo_t* pen, const Sheet& sheet, Shown shown, const Page& page, const Progress& progress) {
    const Level& level = sheet.level;
    const PuzzleAnswer answer =
        shown == Shown::puzzle ? PuzzleAnswer{} : shortestWin(level, [&](double) { progress(0); });
    std::string caption = sizeText(level.maze.size());
    if (shown != Shown::puzzle) {
        const char* failure = answer.outcome == Outcome::gaveUp ? "too large to solve" : "no path";
        caption += " \u00B7 " + (answer.length() ? counted(std::ssize(answer.moves), "move") : failure);
    }

    cairo_set_source_rgb(pen, 1, 1, 1);
    cairo_paint(pen);
    drawText(pen, (shown == Shown::answer ? "Answer: " : "") + legible(sheet.title), {page.width / 2, 48},
             {20, darkInk, true, page.width - 2 * drawingMargin});
    drawText(pen, caption, {page.width / 2, 67}, {11, dimInk});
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

/// Cairo is C, so no exception may pass through it.
cairo_status_t appendBytes(void* bytes, const unsigned char* data, unsigned length) noexcept {
    try {
        static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
        return CAIRO_STATUS_SUCCESS;
    } catch (const std::bad_alloc&) {
        return CAIRO_STATUS_NO_MEMORY;
    }
}

void requireSuccess(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS)
        throw ExportError(fmt::format("cannot draw it: {}", cairo_status_to_string(status)));
}

/// Lets `draw` use a pen on the surface, and reports what went wrong, which Cairo only notes.
void drawOn(const CairoSurface& surface, const std::function<void(cairo_t*)>& draw) {
    const CairoContext pen(cairo_create(surface.get()));
    requireSuccess(cairo_status(pen.get()));
    draw(pen.get());
    requireSuccess(cairo_status(pen.get()));
}

void finishDocument(const CairoSurface& surface) {
    cairo_surface_finish(surface.get());
    requireSuccess(cairo_surface_status(surface.get()));
}

void writePng(const Sheet& sheet, Shown shown, const Progress& progress, std::string& bytes) {
    const Page page = pageAround(sheet.level);
    if (std::max(page.width, page.height) > cairoSideLimit || page.width * page.height > 70e6)
        refuseSize(sheet,
                   fmt::format("a PNG, whose limit is 70 million pixels and {} a side", cairoSideLimit));

    const CairoSurface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(page.width),
                                                          static_cast<int>(page.height)));
    drawOn(surface, [&](cairo_t* pen) { drawSheet(pen, sheet, shown, page, progress); });
    requireSuccess(cairo_surface_write_to_png_stream(surface.get(), appendBytes, &bytes));
}

void writeSvg(const Sheet& sheet, Shown shown, const Progress& progress, std::string& bytes) {
    const Size size = sheet.level.maze.size();
    if (size.squares() > 5'000'000 || std::max(size.columns, size.rows) > 100'000)
        refuseSize(sheet, "an SVG, whose limit is 5 million squares and 100000 a side");

    const Page page = pageAround(sheet.level);
    const CairoSurface surface(
        cairo_svg_surface_create_for_stream(appendBytes, &bytes, page.width, page.height));
    cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
    drawOn(surface, [&](cairo_t* pen) { drawSheet(pen, sheet, shown, page, progress); });
    finishDocument(surface);
}

void writePdf(std::span<const Sheet> sheets, Shown shown, const ExportOptions& options,
              const Progress& progress, std::string& bytes) {
    std::vector<Page> pages;
    for (const Sheet& sheet : sheets) pages.push_back(pageOfPaper(sheet, options.paper));
    const std::size_t count = sheets.size() * (options.answers ? 2 : 1);

    const CairoSurface surface(
        cairo_pdf_surface_create_for_stream(appendBytes, &bytes, pages[0].width, pages[0].height));
    drawOn(surface, [&](cairo_t* pen) {
        for (std::size_t i = 0; i < count; ++i) {
            const Page& page = pages[i % sheets.size()];
            drawSheet(pen, sheets[i % sheets.size()], i < sheets.size() ? shown : Shown::answer, page,
                      [&](double share) {
                          progress((static_cast<double>(i) + share) / static_cast<double>(count));
                      });
            if (count > 1)
                drawText(pen, std::to_string(i + 1), {page.width / 2, page.height - 32}, {10, dimInk});
            cairo_show_page(pen);
        }
    });
    finishDocument(surface);
}

} // namespace

std::optional<PictureFormat> pictureFormatOf(const std::filesystem::path& path) {
    return valueNamed(pictureExtensions, lowerCase(path.extension().native()));
}

bool hasPictureName(const std::filesystem::path& path) {
    static constexpr std::array others{".jpg", ".jpeg", ".gif", ".bmp", ".webp"};
    return pictureFormatOf(path) || std::ranges::count(others, lowerCase(path.extension().native())) > 0;
}

std::string exportPicture(std::span<const Sheet> sheets, const ExportOptions& options,
                          const Progress& progress) {
    if (sheets.empty()) throw ExportError("there is no maze to draw");
    if (options.format != PictureFormat::pdf && (sheets.size() > 1 || options.answers))
        throw ExportError("a PNG or an SVG has one page, expected a PDF for several mazes or for answers");

    const Shown shown = options.solve ? Shown::solved : Shown::puzzle;
    std::string bytes;
    switch (options.format) {
    case PictureFormat::png: writePng(sheets.front(), shown, progress, bytes); break;
    case PictureFormat::svg: writeSvg(sheets.front(), shown, progress, bytes); break;
    case PictureFormat::pdf: writePdf(sheets, shown, options, progress, bytes); break;
    }
    return bytes;
}

} // namespace clew
