#include "game/pictures/png_maze.hpp"

#include "engine/formats/picture.hpp"
#include "engine/formats/refusals.hpp"
#include "game/pictures/decoding.hpp"
#include "game/pictures/export.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

/// From the file's header, so that a huge picture is refused before Cairo spends memory on it.
Size statedPixels(std::string_view bytes, std::int64_t squareLimit) {
    if (bytes.size() < 24 || bytes.substr(12, 4) != "IHDR")
        throw FormatError("the PNG picture is damaged: it has no header");
    const auto numberAt = [&](std::size_t offset) {
        std::int64_t number = 0;
        for (const char byte : bytes.substr(offset, 4))
            number = number * 256 + static_cast<unsigned char>(byte);
        return number;
    };
    const Size size = checkedSize({numberAt(16), numberAt(20)}, squareLimit);
    if (std::max(size.columns, size.rows) > pictureSideLimit)
        throw FormatError(fmt::format("the picture is {}x{}, over the limit of {} pixels a side",
                                      size.columns, size.rows, pictureSideLimit));
    return size;
}

bool isDark(std::uint32_t rgb) {
    return 299 * (rgb >> 16U & 0xFFU) + 587 * (rgb >> 8U & 0xFFU) + 114 * (rgb & 0xFFU) < 128 * 1000;
}

} // namespace

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1A\n");
}

Reading readPng(std::string_view bytes, const ReadOptions& options) {
    const Size size = statedPixels(bytes, options.squareLimit);
    Grid<Tile> pixels(size);
    decodeRows(bytes, size, [&](int row, std::span<const std::uint32_t> colours) {
        std::ranges::transform(colours, pixels.row(row).begin(),
                               [](std::uint32_t rgb) { return isDark(rgb) ? Tile::solid : Tile::closed; });
    });
    return readPicture(pixels);
}

} // namespace clew
