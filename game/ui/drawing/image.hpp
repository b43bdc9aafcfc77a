#pragma once

#include "game/ui/drawing/color.hpp"

#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

namespace clew {

/// Pixels, row by row, as Color::packed gives them.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;

    static Image filled(int width, int height, Color color = {}) {
        return {
            width, height,
            std::vector(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), color.packed())};
    }
    bool isOpaque() const {
        return std::reduce(pixels.begin(), pixels.end(), white.packed(), std::bit_and()) >> 24U == 255;
    }
};

} // namespace clew
