#pragma once

#include "engine/level/level.hpp"
#include "engine/progress.hpp"
#include "engine/text/names.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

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

/// The bytes of the picture file. Only a PDF takes more than one sheet. Throws ExportError.
std::string exportPicture(std::span<const Sheet> sheets, const ExportOptions& options,
                          const Progress& progress = ignoreProgress);

} // namespace clew
