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

/// The side of a square, which is a whole number of pixels.
double squareOnPage(const Sheet& sheet, std::optional<int> pageWidth) {
    const Size size = sheet.level.maze.size();
    const int smallest = sheet.level.maze.style() == Style::walls ? 4 : 2;
    if (!pageWidth)
        return std::clamp(1600 / std::max(size.columns, size.rows), smallest,
                          sheet.level.isPuzzle() ? 96 : 48);
    const double least = std::max(leastPageWidth, 1.0 * smallest * size.columns + 2 * drawingMargin);
    if (*pageWidth < least)
        throw ExportError(fmt::format("a width of {} is too small for '{}', expected {} or more", *pageWidth,
                                      legible(sheet.title), least));
    return std::floor((*pageWidth - 2 * drawingMargin) / size.columns);
}

/// A page just large enough for the maze.
Page pageFittedTo(const Sheet& sheet, const ExportOptions& options, const Progress& solving) {
    constexpr double top = 20;
    const Level& level = sheet.level;
    const Size size = level.maze.size();
    const double square = squareOnPage(sheet, options.width);
    const bool isStrip = options.solve && level.isPuzzle() && sheet.answer(solving).length();
    PagePoint drawn = isStrip ? StageStrip(level, sheet.answer().moves).naturalSize()
                              : PagePoint{square * size.columns, square * size.rows};
    const double width =
        options.width ? *options.width : std::max(std::ceil(drawn.x) + 2 * drawingMargin, leastPageWidth);
    if (isStrip && options.width) drawn.y *= (width - 2 * drawingMargin) / drawn.x;
    // A PNG marks the ends with coloured badges, so that they can be found again from its pixels.
    SheetLayout box{.corner = {0, top},
                    .width = width,
                    .textScale = options.width ? std::ceil(width / 1200) : 1,
                    .ends = options.format == PictureFormat::png ? PrintedEnds::badges : PrintedEnds::gaps,
                    .isSolved = options.solve,
                    .hasRules = true};
    const Placement placement{
        {std::floor((box.width - square * size.columns) / 2), top + box.headingHeight()},
        square,
        options.wallWidth};
    box.height = box.headingHeight() + drawn.y + box.footHeight(level);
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
                           {options.paper, options.title, options.solve, options.answers, options.wallWidth},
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
