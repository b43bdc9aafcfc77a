#pragma once

#include "engine/maze/grid.hpp"
#include "engine/vision/raster.hpp"
#include "engine/vision/rgb.hpp"

#include <optional>

namespace clew {

/// What a pixel is. Values from 0 to 100 run from the floor's colour to the walls'.
/// Higher values are a strong colour of its own, or a pale tint.
enum class PixelTone : std::uint8_t {
    floor = 0,
    wall = 100,
    start = 101,
    finish = 102,
    odd = 103,
    tint = 104
};

/// From 0 to 100. A coloured mark is no wall.
constexpr int inkIn(PixelTone tone) {
    return tone <= PixelTone::wall ? static_cast<int>(tone) : 0;
}

/// The two colours must differ.
PixelTone toneOf(Rgb shade, Rgb floor, Rgb wall);

/// A picture as a mixture of its two main colours, with the darker as wall.
struct Tones {
    Grid<PixelTone> pixels;
    Rgb floor;
    Rgb wall;
    bool isFlat = false; ///< Almost every pixel is just one colour or the other.

    /// None if the picture is all of one colour.
    static std::optional<Tones> of(const Raster& raster);
    /// By nearness to the darkest colour that is more than a speck, for a floor that has many colours.
    static Tones ofDarkest(const Raster& raster);
    /// Makes the other colour the wall.
    void invert();
};

} // namespace clew
