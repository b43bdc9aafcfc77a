#pragma once

#include <cstdint>
#include <vector>

namespace clew {

/// Pixels, row by row, as Color::packed gives them.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
};

} // namespace clew
