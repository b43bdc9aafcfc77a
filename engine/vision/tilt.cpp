#include "engine/vision/tilt.hpp"

#include <array>
#include <cmath>
#include <numeric>

namespace clew {
namespace {

/// Where light turns to dark, down a hundred or so columns.
std::vector<Square> upperEdgesIn(const Raster& raster) {
    std::vector<Square> edges;
    for (int row = 1; row < raster.size.rows; ++row) {
        for (int column = 0; column < raster.size.columns; column += raster.size.columns / 100 + 1) {
            if (isDark(raster.at({column, row})) && !isDark(raster.at({column, row - 1})))
                edges.push_back({column, row});
        }
    }
    return edges;
}

/// The slope along which the edges gather into the fewest rows. 0 unless it is clearly better than level.
double slopeOf(const Raster& raster) {
    const std::vector<Square> edges = upperEdgesIn(raster);
    const int steepest = raster.size.columns / 18; // as the drop over the whole width
    const auto sharpness = [&](double slope) {
        std::vector<double> rows(static_cast<std::size_t>(raster.size.rows) +
                                 2 * static_cast<std::size_t>(steepest) + 2);
        for (const Square edge : edges)
            ++rows[static_cast<std::size_t>(edge.row + steepest + 0.5 - slope * edge.column)];
        return std::inner_product(rows.begin(), rows.end(), rows.begin(), 0.0);
    };
    double best = 0;
    double sharpest = 1.2 * sharpness(0);
    for (int drop = -steepest; drop <= steepest; ++drop) {
        const double slope = 1.0 * drop / raster.size.columns;
        if (const double score = sharpness(slope); score > sharpest) {
            sharpest = score;
            best = slope;
        }
    }
    return best;
}

/// Blended from the four nearest pixels.
std::uint32_t colourBetween(const Raster& raster, double x, double y) {
    const Square first{static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
    std::array<double, 3> channels{0.5, 0.5, 0.5};
    for (const Square pixel : Area{first, {2, 2}}) {
        const double weight = (1 - std::abs(x - pixel.column)) * (1 - std::abs(y - pixel.row));
        std::uint32_t rgb = raster.at(raster.size.clamp(pixel));
        for (double& channel : channels) {
            channel += weight * (rgb >> 16U & 255U);
            rgb <<= 8U;
        }
    }
    std::uint32_t rgb = 0;
    for (const double channel : channels) rgb = rgb << 8U | static_cast<std::uint32_t>(channel);
    return rgb;
}

} // namespace

std::optional<Raster> straightened(const Raster& raster) {
    const double slope = slopeOf(raster);
    if (slope == 0) return std::nullopt;
    const double cosine = 1 / std::hypot(1, slope);
    const double sine = slope * cosine;
    const double middleX = raster.size.columns / 2.0;
    const double middleY = raster.size.rows / 2.0;
    Raster level{raster.size};
    for (auto out = level.pixels.begin(); const Square pixel : everySquare(raster.size)) {
        const double x = pixel.column - middleX;
        const double y = pixel.row - middleY;
        *out++ = colourBetween(raster, middleX + x * cosine - y * sine, middleY + x * sine + y * cosine);
    }
    return level;
}

} // namespace clew
