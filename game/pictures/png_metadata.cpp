#include "game/pictures/png_metadata.hpp"

#include <fmt/format.h>

namespace clew {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t afterPngHeader = 33;
constexpr std::string_view chunkBeginning =
    "iTXtClew\0\0\0\0\0"sv; // a keyword, no compression and no language

std::string bigEndian(std::uint32_t number) {
    std::string bytes;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
    return bytes;
}

std::uint32_t crcOf(std::string_view bytes) {
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1U ^ (crc & 1U) * 0xEDB88320U;
    }
    return ~crc;
}

std::string chunkHeaderFor(std::uint64_t pixelHash) {
    return fmt::format("{}{:016x}\n", chunkBeginning, pixelHash);
}

} // namespace

std::uint64_t hashOfPixels(std::span<const std::uint32_t> pixels) {
    std::uint64_t hash = pixels.size();
    for (const std::uint32_t pixel : pixels) hash = (hash ^ (pixel & 0xFFFFFFU)) * 0x100000001B3;
    return hash;
}

void embedLevel(std::string& png, std::uint64_t pixelHash, std::string_view level) {
    const std::string chunk = chunkHeaderFor(pixelHash).append(level);
    png.insert(afterPngHeader,
               bigEndian(static_cast<std::uint32_t>(chunk.size() - 4)) + chunk + bigEndian(crcOf(chunk)));
}

std::optional<std::string_view> exportedLevelIn(std::string_view png) {
    if (png.size() < afterPngHeader + 4 || !png.substr(afterPngHeader + 4).starts_with(chunkBeginning))
        return std::nullopt;
    std::size_t length = 0;
    for (const char byte : png.substr(afterPngHeader, 4))
        length = 256 * length + static_cast<unsigned char>(byte);
    const std::string_view chunk = png.substr(afterPngHeader + 4, length + 4);
    const std::size_t heading = chunkHeaderFor(0).size();
    const bool isSound = chunk.size() >= heading &&
                         png.substr(afterPngHeader + 4 + chunk.size()).starts_with(bigEndian(crcOf(chunk)));
    return isSound ? std::optional(chunk.substr(heading)) : std::nullopt;
}

std::optional<std::string_view> embeddedLevel(std::string_view png, const Raster& raster) {
    const std::optional<std::string_view> level = exportedLevelIn(png);
    return level && png.substr(afterPngHeader + 4).starts_with(chunkHeaderFor(hashOfPixels(raster.pixels)))
               ? level
               : std::nullopt;
}

} // namespace clew
