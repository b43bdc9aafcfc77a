#include "game/pictures/png_maze.hpp"

#include "engine/formats/picture.hpp"
#include "engine/formats/refusals.hpp"
#include "game/pictures/cairo_handles.hpp"

#include <cstring>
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
    if (std::max(size.columns, size.rows) > cairoSideLimit)
        throw FormatError(fmt::format("the picture is {}x{}, over the limit of {} pixels a side",
                                      size.columns, size.rows, cairoSideLimit));
    return size;
}

CairoSurface decodePng(std::string_view bytes) {
    const auto read = [](void* closure, unsigned char* into, unsigned length) {
        auto& rest = *static_cast<std::string_view*>(closure);
        if (rest.size() < length) return CAIRO_STATUS_READ_ERROR;
        std::memcpy(into, rest.data(), length);
        rest.remove_prefix(length);
        return CAIRO_STATUS_SUCCESS;
    };
    CairoSurface image(cairo_image_surface_create_from_png_stream(read, &bytes));
    // Cairo has one status for both causes.
    if (cairo_surface_status(image.get()) != CAIRO_STATUS_SUCCESS)
        throw FormatError("the PNG picture is damaged, or there is not enough memory to decode it");
    return image;
}

bool isDark(std::uint32_t rgb) {
    return 299 * (rgb >> 16U & 0xFFU) + 587 * (rgb >> 8U & 0xFFU) + 114 * (rgb & 0xFFU) < 128 * 1000;
}

/// Lays each row on white, which settles transparency and gives one pixel format whatever the file's was.
Grid<Tile> darkPixels(const CairoSurface& image, Size size) {
    std::vector<std::uint32_t> colours(static_cast<std::size_t>(size.columns));
    const CairoSurface strip(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(colours.data()),
                                            CAIRO_FORMAT_RGB24, size.columns, 1, size.columns * 4));
    const CairoContext pen(cairo_create(strip.get()));

    Grid<Tile> pixels(size);
    for (int row = 0; row < size.rows; ++row) {
        cairo_set_source_rgb(pen.get(), 1, 1, 1);
        cairo_paint(pen.get());
        cairo_set_source_surface(pen.get(), image.get(), 0, -row);
        cairo_paint(pen.get());
        cairo_surface_flush(strip.get());
        std::ranges::transform(colours, pixels.row(row).begin(),
                               [](std::uint32_t rgb) { return isDark(rgb) ? Tile::solid : Tile::closed; });
    }
    if (cairo_status(pen.get()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();
    return pixels;
}

} // namespace

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1A\n");
}

Reading readPng(std::string_view bytes, const ReadOptions& options) {
    const Size size = statedPixels(bytes, options.squareLimit);
    const Grid<Tile> pixels = darkPixels(decodePng(bytes), size);
    return readPicture(pixels);
}

} // namespace clew
