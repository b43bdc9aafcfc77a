#include "game/pictures/decoding.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <memory>

namespace clew {

namespace {

SDL_RWops* innerOf(SDL_RWops* stream) {
    return static_cast<SDL_RWops*>(stream->hidden.unknown.data1);
}

/// SDL2_image does not notice the end of a PNG, and would read the same stale chunk for ever. Zeros stop it.
SDL_Surface* decodeWithZerosBeyond(std::string_view bytes) {
    SDL_RWops stream{};
    stream.hidden.unknown.data1 = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    if (innerOf(&stream) == nullptr) return nullptr;
    stream.size = [](SDL_RWops* self) { return SDL_RWsize(innerOf(self)); };
    stream.seek = [](SDL_RWops* self, Sint64 offset, int from) {
        return SDL_RWseek(innerOf(self), offset, from);
    };
    stream.read = [](SDL_RWops* self, void* into, std::size_t size, std::size_t count) {
        std::fill_n(static_cast<char*>(into), size * count, 0);
        return SDL_RWread(innerOf(self), into, size, count);
    };
    stream.close = [](SDL_RWops* self) { return SDL_RWclose(innerOf(self)); };
    return IMG_Load_RW(&stream, 1);
}

} // namespace

std::optional<Raster> decodePixels(std::string_view bytes) {
    using Pixels = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;
    const Pixels decoded(decodeWithZerosBeyond(bytes), SDL_FreeSurface);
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

} // namespace clew
