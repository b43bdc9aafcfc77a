#include "game/pictures/decoding.hpp"

#include <SDL_image.h>
#include <libexif/exif-data.h>
#include <png.h>

#include <algorithm>
#include <bit>
#include <memory>

namespace clew {
namespace {

std::uint32_t laidOnWhite(std::uint32_t argb) {
    const std::uint32_t alpha = argb >> 24U;
    if (alpha == 255) return argb & 0xFFFFFFU;
    std::uint32_t rgb = 0;
    for (const unsigned shift : {0U, 8U, 16U})
        rgb |= (255 - (255 - (argb >> shift & 255U)) * alpha / 255) << shift;
    return rgb;
}

/// SDL2_image would mistake a grey picture's transparent colour, and let libpng's warnings reach the
/// terminal.
std::optional<Raster> decodePng(std::string_view bytes) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&image, png_image_free);
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) return std::nullopt;
    image.format = std::endian::native == std::endian::little ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Raster raster{{static_cast<int>(image.width), static_cast<int>(image.height)}};
    if (png_image_finish_read(&image, nullptr, raster.pixels.data(), 0, nullptr) == 0) return std::nullopt;
    std::ranges::transform(raster.pixels, raster.pixels.begin(), laidOnWhite);
    return raster;
}

std::optional<Raster> decodeWithSdl(std::string_view bytes) {
    using Pixels = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;
    const Pixels decoded(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1),
                         SDL_FreeSurface);
    if (!decoded) return std::nullopt;
    Raster raster{{decoded->w, decoded->h}};
    std::ranges::fill(raster.pixels, 0xFFFFFFU);
    const Pixels paper(SDL_CreateRGBSurfaceWithFormatFrom(raster.pixels.data(), decoded->w, decoded->h, 32,
                                                          4 * decoded->w, SDL_PIXELFORMAT_RGB888),
                       SDL_FreeSurface);
    if (!paper || SDL_BlitSurface(decoded.get(), nullptr, paper.get(), nullptr) != 0) return std::nullopt;
    for (std::uint32_t& pixel : raster.pixels) pixel &= 0xFFFFFFU;
    return raster;
}

/// As Exif numbers them: 1 is upright, and 2 to 8 are the other turns and mirror images.
int orientationOf(std::string_view jpeg) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(jpeg.data()),
                                static_cast<unsigned>(jpeg.size())),
        exif_data_unref);
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
    return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

Raster upright(Raster stored, int orientation) {
    if (orientation < 2 || orientation > 8) return stored;
    const bool isTransposed = orientation >= 5;
    const bool isFromRight = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool isFromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const Square last = stored.size.last();
    Raster shown{isTransposed ? Size{stored.size.rows, stored.size.columns} : stored.size};
    for (auto out = shown.pixels.begin(); const Square pixel : everySquare(shown.size)) {
        const auto [x, y] = isTransposed ? Square{pixel.row, pixel.column} : pixel;
        *out++ = stored.at({isFromRight ? last.column - x : x, isFromBottom ? last.row - y : y});
    }
    return shown;
}

} // namespace

std::optional<Raster> decodePixels(std::string_view bytes) {
    const std::optional<std::string_view> kind = pictureKindOf(bytes);
    if (kind == "PNG") return decodePng(bytes);
    std::optional<Raster> raster = decodeWithSdl(bytes);
    if (raster && kind == "JPEG") return upright(std::move(*raster), orientationOf(bytes));
    return raster;
}

} // namespace clew
