#pragma once

#include "engine/maze/square.hpp"

#include <span>
#include <vector>

namespace clew {

/// A picture's pixels, row by row, as 0xRRGGBB. A pixel's position is given as a Square.
struct Raster {
    Size size;
    std::vector<std::uint32_t> pixels = std::vector<std::uint32_t>(static_cast<std::size_t>(size.squares()));

    std::span<std::uint32_t> row(int number) {
        return {pixels.begin() + std::ptrdiff_t{number} * size.columns,
                static_cast<std::size_t>(size.columns)};
    }
    std::span<const std::uint32_t> row(int number) const {
        return {pixels.begin() + std::ptrdiff_t{number} * size.columns,
                static_cast<std::size_t>(size.columns)};
    }
    std::uint32_t at(Square pixel) const { return row(pixel.row)[static_cast<std::size_t>(pixel.column)]; }
};

/// From 0 to 255,000.
constexpr std::uint32_t lightnessOf(std::uint32_t rgb) {
    return 299 * (rgb >> 16U & 0xFFU) + 587 * (rgb >> 8U & 0xFFU) + 114 * (rgb & 0xFFU);
}

constexpr bool isDark(std::uint32_t rgb) {
    return lightnessOf(rgb) < 128'000;
}

} // namespace clew
