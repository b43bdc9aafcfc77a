#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"
#include "engine/text/names.hpp"
#include "game/pictures/book.hpp"
#include "game/pictures/pen.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace clew {

enum class PictureFormat : std::uint8_t { png, svg, pdf };

inline constexpr auto pictureExtensions = std::to_array<Named<PictureFormat>>(
    {{".png", PictureFormat::png}, {".svg", PictureFormat::svg}, {".pdf", PictureFormat::pdf}});

/// By the extension, in either case. None if it is not one of the three.
std::optional<PictureFormat> pictureFormatOf(const std::filesystem::path& path);

/// Whether the name has the extension of any picture format, so that maze text must not be saved under it.
bool hasPictureName(const std::filesystem::path& path);

struct ExportOptions {
    PictureFormat format = PictureFormat::png;
    bool solve = false;                    ///< Draw the solution on each maze.
    bool answers = false;                  ///< PDF: add the solutions at the back.
    bool instructions = false;             ///< PDF: add a page on how to play what it holds.
    std::optional<Paper> paper = {};       ///< A4 by default.
    std::optional<std::string> title = {}; ///< PDF: for a cover.
    std::optional<double> wallWidth = {};  ///< Of thin walls, in the page's units. An answer keeps its own.
    std::optional<int> width = {};         ///< Of a PNG or an SVG.
};

inline constexpr const char* wallWidthRange = "a number of points from 0.1 to 100";
/// False for "nan" too.
constexpr bool isWallWidth(double points) {
    return points >= 0.1 && points <= 100;
}

/// The longest side of a picture that is read or written, in pixels.
inline constexpr int pictureSideLimit = 32'767;

/// The bytes of the picture file. A PNG carries its level. Only a PDF takes more than one sheet, and in a
/// browser a PDF is returned as SVG pages with form feeds between them, for the browser to print. Throws
/// ExportError.
std::string exportPicture(std::span<const Sheet> sheets, const ExportOptions& options,
                          const Progress& progress = ignoreProgress);

// exportPicture() calls these. Cairo and Pango implement them on the desktop, and the browser in the page.

struct PaintedPng {
    std::string bytes;
    std::uint64_t pixelHash; ///< By hashOfPixels().
};

PaintedPng paintPng(const Page& page, const Progress& progress);
std::string paintPdf(std::span<const Page> pages, const Progress& progress);
/// The width of a line of text at size 1, in the font that an SVG asks for.
double measureSvgText(const std::string& text, bool bold);

} // namespace clew
