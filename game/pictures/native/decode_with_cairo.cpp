#include "engine/formats/reading.hpp"
#include "game/pictures/decoding.hpp"
#include "game/pictures/native/cairo_handles.hpp"

#include <cstring>

namespace clew {
namespace {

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

} // namespace

void decodeRows(std::string_view bytes, Size size,
                const std::function<void(int, std::span<const std::uint32_t>)>& take) {
    const CairoSurface image = decodePng(bytes);
    std::vector<std::uint32_t> colours(static_cast<std::size_t>(size.columns));
    const CairoSurface strip(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(colours.data()),
                                            CAIRO_FORMAT_RGB24, size.columns, 1, size.columns * 4));
    const CairoContext pen(cairo_create(strip.get()));
    for (int row = 0; row < size.rows; ++row) {
        cairo_set_source_rgb(pen.get(), 1, 1, 1);
        cairo_paint(pen.get());
        cairo_set_source_surface(pen.get(), image.get(), 0, -row);
        cairo_paint(pen.get());
        cairo_surface_flush(strip.get());
        take(row, colours);
    }
    if (cairo_status(pen.get()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc();
}

} // namespace clew
