#include "game/pictures/export.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/text/utf8.hpp"
#include "engine/text/wording.hpp"
#include "game/pictures/png_metadata.hpp"
#include "game/pictures/stage_strip.hpp"
#include "game/pictures/svg.hpp"

#include <cmath>

namespace clew {
namespace {

constexpr double leastPageWidth = 320;

/// The side of a square, which is a whole number of pixels. `margins` are those at both sides together.
double squareOnPage(const Sheet& sheet, std::optional<int> pageWidth, double margins) {
    const PagePoint extent = extentOf(sheet.level);
    const double smallest = sheet.level.maze.style() == Style::walls ? 4 : 2;
    if (!pageWidth)
        return std::clamp(std::floor(1600 / std::max(extent.x, extent.y)), smallest,
                          printsAsPuzzle(sheet.level) ? 96.0 : 48.0);
    const double least = std::max(leastPageWidth, std::ceil(smallest * extent.x + margins));
    if (*pageWidth < least)
        throw ExportError(fmt::format("a width of {} is too small for '{}', expected {} or more", *pageWidth,
                                      legible(sheet.title), least));
    return std::floor((*pageWidth - margins) / extent.x);
}

/// A page just large enough for the maze.
Page pageFittedTo(const Sheet& sheet, const ExportOptions& options, const Progress& solving) {
    constexpr double top = 20;
    const Level& level = sheet.level;
    // A PNG has its ends inside, in colour, so that they can be found again from its pixels.
    SheetLayout box{.corner = {0, top},
                    .textScale = options.width ? std::ceil(*options.width / 1200.0) : 1,
                    .ends = options.format == PictureFormat::png ? PrintedEnds::inside : PrintedEnds::gaps,
                    .isSolved = options.solve};
    const double margins = 2 * (roomForEnds(level, box.ends, box.artSize()).x + drawingMargin - arrowRoom);
    const double square = squareOnPage(sheet, options.width, margins);
    const PagePoint extent = extentOf(level);
    const bool isStrip = options.solve && printsAsPuzzle(level) && sheet.answer(solving).length();
    PagePoint drawn = isStrip ? StageStrip(level, sheet.answer().moves).naturalSize()
                              : PagePoint{square * extent.x, square * extent.y};
    box.width = options.width ? *options.width : std::max(std::ceil(drawn.x) + margins, leastPageWidth);
    if (isStrip && options.width) drawn.y *= (box.width - margins) / drawn.x;
    box = box.fittedTo(level);
    const Placement placement{{std::floor((box.width - square * extent.x) / 2), top + box.headingHeight()},
                              square,
                              options.wallWidth};
    box.height = box.headingHeight() + drawn.y + box.footHeight;
    const double height = std::ceil(top + box.height + 16);
    return {box.width, height, [=, &sheet](Pen& pen, const Progress& progress) {
                pen.rectangle({}, box.width, height);
                pen.draw({paperInk, 0});
                drawSheet(pen, sheet, box, placement, progress);
            }};
}

/// The pages hold references to the sheets.
std::vector<Page> pagesOf(std::span<const Sheet> sheets, const ExportOptions& options,
                          const Progress& progress) {
    if (sheets.empty()) throw ExportError("there is no maze to draw");
    if (options.format == PictureFormat::pdf && options.width)
        throw ExportError("a PDF has the size of its paper, expected a PNG or an SVG for a width in pixels");
    if (options.format == PictureFormat::pdf)
        return pagesOfBook(sheets,
                           {options.paper.value_or(Paper::a4), options.title, options.solve, options.answers,
                            options.instructions, options.wallWidth},
                           progress);
    if (sheets.size() > 1 || options.answers || options.title)
        throw ExportError(
            "a PNG or an SVG has one page, expected a PDF for several mazes, a cover or answers");

    const Sheet& sheet = sheets.front();
    const Page page = pageFittedTo(sheet, options, progress);
    const Size size = sheet.level.maze.size();
    if (options.format == PictureFormat::png &&
        (std::max(page.width, page.height) > pictureSideLimit || page.width * page.height > 70e6))
        throw ExportError::tooLarge(
            sheet, fmt::format("a PNG, whose limit is 70 million pixels and {} a side", pictureSideLimit));
    if (options.format == PictureFormat::svg &&
        (size.squares() > 5'000'000 || std::max(size.columns, size.rows) > 100'000))
        throw ExportError::tooLarge(sheet, "an SVG, whose limit is 5 million squares and 100000 a side");
    return {page};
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
    const std::vector<Page> pages = pagesOf(sheets, options, [&](double) { progress(0); });
    if (options.format == PictureFormat::pdf) return paintPdf(pages, progress);
    if (options.format == PictureFormat::svg) return svgOf(pages.front(), measureSvgText, progress);
    PaintedPng png = paintPng(pages.front(), progress);
    embedLevel(png.bytes, png.pixelHash, writeLevel(sheets.front().level));
    return std::move(png.bytes);
}

} // namespace clew
