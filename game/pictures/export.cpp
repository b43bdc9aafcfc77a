#include "game/pictures/export.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/text/wording.hpp"
#include "game/pictures/png_metadata.hpp"
#include "game/pictures/svg.hpp"

#include <cmath>

namespace clew {
namespace {

/// A page just large enough for the maze, with squares of a whole number of pixels.
Page pageFittedTo(const Sheet& sheet, const ExportOptions& options) {
    constexpr double top = 20;
    const Level& level = sheet.level;
    const Size size = level.maze.size();
    const int smallest = level.maze.style() == Style::walls ? 4 : 2;
    const double square =
        std::clamp(1600 / std::max(size.columns, size.rows), smallest, level.isPuzzle() ? 96 : 48);
    // A PNG marks the ends with coloured badges, so that they can be found again from its pixels.
    const SheetLayout box{.corner = {0, top},
                          .width = std::max(square * size.columns + 2 * drawingMargin, 320.0),
                          .ends =
                              options.format == PictureFormat::png ? PrintedEnds::badges : PrintedEnds::gaps,
                          .isSolved = options.solve,
                          .hasRules = true};
    const Placement placement{
        {std::floor((box.width - square * size.columns) / 2), top + box.headingHeight()}, square};
    const double height = std::ceil(placement.corner.y + square * size.rows + box.footHeight(level) + 16);
    return {box.width, height, [=, &sheet](Pen& pen, const Progress& progress) {
                pen.rectangle({}, box.width, height);
                pen.draw({paperInk, 0});
                drawSheet(pen, sheet, box, placement, progress);
            }};
}

/// The pages hold references to the sheets.
std::vector<Page> pagesOf(std::span<const Sheet> sheets, const ExportOptions& options) {
    if (sheets.empty()) throw ExportError("there is no maze to draw");
    if (options.format == PictureFormat::pdf)
        return pagesOfBook(sheets, {options.paper, options.title, options.solve, options.answers});
    if (sheets.size() > 1 || options.answers || options.title)
        throw ExportError(
            "a PNG or an SVG has one page, expected a PDF for several mazes, a cover or answers");

    const Sheet& sheet = sheets.front();
    const Page page = pageFittedTo(sheet, options);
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
    const std::vector<Page> pages = pagesOf(sheets, options);
    if (options.format == PictureFormat::pdf) return paintPdf(pages, progress);
    if (options.format == PictureFormat::svg) return svgOf(pages.front(), measureSvgText, progress);
    PaintedPng png = paintPng(pages.front(), progress);
    embedLevel(png.bytes, png.pixelHash, writeLevel(sheets.front().level));
    return std::move(png.bytes);
}

} // namespace clew
