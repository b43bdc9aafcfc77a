#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"
#include "engine/text/names.hpp"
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
enum class Paper : std::uint8_t { a4, letter };

inline constexpr auto pictureExtensions = std::to_array<Named<PictureFormat>>(
    {{".png", PictureFormat::png}, {".svg", PictureFormat::svg}, {".pdf", PictureFormat::pdf}});

/// By the extension, in either case. None if it is not one of the three.
std::optional<PictureFormat> pictureFormatOf(const std::filesystem::path& path);

/// Whether the name promises a picture of any kind, so that maze text must not be saved under it.
bool hasPictureName(const std::filesystem::path& path);

struct Sheet {
    std::string title;
    Level level;
};

struct ExportOptions {
    PictureFormat format = PictureFormat::png;
    bool solve = false;   ///< Draw the solution on each maze.
    bool answers = false; ///< PDF: add a solved page for each maze, at the back.
    Paper paper = Paper::a4;
};

class ExportError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The longest side of a picture that is read or written, in pixels.
inline constexpr int pictureSideLimit = 32'767;

struct Page {
    double width;
    double height;
    std::function<void(Pen&, const Progress&)> draw;
};

/// They refer to the sheets. Only a PDF takes more than one sheet. Throws ExportError.
std::vector<Page> pagesOf(std::span<const Sheet> sheets, const ExportOptions& options);

/// The bytes of the picture file. In a browser, whatever the format, they are its pages as SVG with a form
/// feed between, for the browser to finish. Throws ExportError.
std::string exportPicture(std::span<const Sheet> sheets, const ExportOptions& options,
                          const Progress& progress = ignoreProgress);

} // namespace clew
