#include "game/pictures/decoding.hpp"

#include "engine/formats/refusals.hpp"
#include "game/pictures/export.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

/// Reads a picture's size from its header, which our libraries cannot do without decoding it all. Bytes past
/// the end read as zero.
class PictureHeader {
public:
    explicit PictureHeader(std::string_view bytes) : bytes_(bytes) {}

    NumberPair sizeOf(std::string_view kind) const {
        if (kind == "PNG") return {big(16, 4), big(20, 4)};
        if (kind == "JPEG") return ofJpeg();
        if (kind == "GIF") return ofGif();
        if (kind == "BMP" && little(14, 4) == 12) return {little(18, 2), little(20, 2)};
        if (kind == "BMP")
            return {little(18, 4), std::abs(std::int64_t{static_cast<std::int32_t>(little(22, 4))})};
        if (byte(15) == 'X') return {little(24, 3) + 1, little(27, 3) + 1};
        if (byte(15) == 'L') return {little(21, 4) % 0x4000 + 1, little(21, 4) / 0x4000 % 0x4000 + 1};
        return {little(26, 2) % 0x4000, little(28, 2) % 0x4000};
    }

private:
    std::int64_t byte(std::int64_t at) const {
        return at < std::ssize(bytes_) ? static_cast<unsigned char>(bytes_[static_cast<std::size_t>(at)]) : 0;
    }
    std::int64_t big(std::int64_t at, int count) const {
        std::int64_t number = 0;
        for (int i = 0; i < count; ++i) number = 256 * number + byte(at + i);
        return number;
    }
    std::int64_t little(std::int64_t at, int count) const {
        std::int64_t number = 0;
        for (int i = count; i-- > 0;) number = 256 * number + byte(at + i);
        return number;
    }

    /// The size is in the first start-of-frame segment. A file with no end marker is refused, since the
    /// decoder would fill the missing part with grey.
    NumberPair ofJpeg() const {
        for (std::int64_t at = 2; byte(at) == 0xFF; at += byte(at + 1) == 0xFF ? 1 : 2 + big(at + 2, 2)) {
            const std::int64_t marker = byte(at + 1);
            if (marker / 16 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC)
                return bytes_.find("\xFF\xD9", static_cast<std::size_t>(at)) == std::string_view::npos
                           ? NumberPair{}
                           : NumberPair{big(at + 7, 2), big(at + 5, 2)};
        }
        return {};
    }

    /// The first frame has a size of its own, after the palette and any extensions.
    NumberPair ofGif() const {
        std::int64_t at = 13 + (byte(10) >= 0x80 ? 6 << byte(10) % 8 : 0);
        for (; byte(at) == '!'; ++at) {
            for (at += 2; byte(at) != 0;) at += 1 + byte(at);
        }
        return byte(at) == ',' ? NumberPair{little(at + 5, 2), little(at + 7, 2)} : NumberPair{};
    }

    std::string_view bytes_;
};

} // namespace

std::optional<std::string_view> pictureKindOf(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG\r\n\x1A\n")) return "PNG";
    if (bytes.starts_with("\xFF\xD8\xFF")) return "JPEG";
    if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return "GIF";
    if (bytes.starts_with("BM") && bytes.size() > 18 && bytes[17] == 0)
        return "BMP"; // text that begins with "BM" has no zero byte
    if (bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP") return "WebP";
    return std::nullopt;
}

Raster decodePicture(std::string_view bytes, std::int64_t pixelLimit) {
    const std::optional<std::string_view> kind = pictureKindOf(bytes);
    if (!kind) throw FormatError("this is no picture, expected a PNG, JPEG, GIF, BMP or WebP");
    const auto [width, height] = PictureHeader(bytes).sizeOf(*kind);
    if (width < 1 || height < 1)
        throw FormatError(fmt::format("the {} picture is damaged: it has no header, or is cut short", *kind));
    if (width > pixelLimit / height)
        throw FormatError(fmt::format("the picture is {}x{}, over the limit of {} million pixels", width,
                                      height, pixelLimit / 1'000'000));
    if (std::max(width, height) > pictureSideLimit)
        throw FormatError(fmt::format("the picture is {}x{}, over the limit of {} pixels a side", width,
                                      height, pictureSideLimit));
    std::optional<Raster> raster = decodePixels(bytes);
    if (!raster)
        throw FormatError(
            fmt::format("the {} picture is damaged, or there is not enough memory to decode it", *kind));
    return std::move(*raster);
}

} // namespace clew
