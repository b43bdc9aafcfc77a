#include "engine/vision/shading.hpp"

#include "engine/vision/patch.hpp"

namespace clew {
namespace {

/// The pixels of a square that are within `share` of the way from its middle to its walls.
Area innerPartOf(const Lattice& lattice, Square square, double share) {
    const auto reach = [&](const GridLines& gridLines, int number) {
        const double room = (gridLines.pitch - gridLines.lineWidth) / 2;
        const double half = std::min(share * room, room - 1.5);
        return PixelRange::between(gridLines.at(number + 0.5) - half, gridLines.at(number + 0.5) + half);
    };
    return areaOf(reach(lattice.across, square.column), reach(lattice.down, square.row));
}

Rgb middleByLightness(std::vector<Rgb> shades) {
    const auto middle = shades.begin() + std::ssize(shades) / 2;
    std::ranges::nth_element(shades, middle, {}, &Rgb::lightness);
    return *middle;
}

/// For each pixel along a side, the squares whose floor it may show.
std::vector<PixelRange> squaresNear(const GridLines& gridLines, int pixels) {
    const double slack = gridLines.lineWidth / 2 + 1.5;
    const auto squareAt = [&](double place) {
        return std::clamp(static_cast<int>(std::floor((place - gridLines.first) / gridLines.pitch)), -1,
                          gridLines.spaces);
    };
    std::vector<PixelRange> squares(static_cast<std::size_t>(pixels));
    for (double place = 0.5; PixelRange & reach : squares) {
        reach = {squareAt(place - slack), squareAt(place + slack)};
        ++place;
    }
    return squares;
}

Grid<PixelTone> tonesOver(const Grid<Rgb>& floors, const Raster& raster, const Lattice& lattice, Rgb wall) {
    const std::vector<PixelRange> columns = squaresNear(lattice.across, raster.size.columns);
    const std::vector<PixelRange> rows = squaresNear(lattice.down, raster.size.rows);
    Grid<PixelTone> tones(raster.size, PixelTone::tint);
    for (int y = 0; y < raster.size.rows; ++y) {
        const std::span from = raster.row(y);
        const std::span to = tones.row(y);
        for (std::size_t x = 0; x < from.size(); ++x) {
            if (x > 0 && from[x] == from[x - 1] && columns[x] == columns[x - 1]) {
                to[x] = to[x - 1]; // most pixels, and far quicker
                continue;
            }
            // Where floors meet, the fainter reading is right, or the darker floor would be taken for a wall.
            for (const Square square : areaOf(columns[x], rows[static_cast<std::size_t>(y)]))
                to[x] = std::min(to[x], toneOf(Rgb::of(from[x]), floors[square], wall));
        }
    }
    return tones;
}

/// The squares that are filled to mark an end, each with its tone.
std::vector<std::pair<Square, PixelTone>> filledEnds(const Grid<Rgb>& floors,
                                                     const std::vector<Square>& shaded, Rgb usual, Rgb wall) {
    std::vector<std::pair<Square, PixelTone>> ends;
    for (const Square square : shaded) {
        const PixelTone tone = toneOf(floors[square], usual, wall);
        if (tone == PixelTone::start || tone == PixelTone::finish || shaded.size() <= 2)
            ends.emplace_back(square, std::max(tone, PixelTone::wall));
    }
    const bool arePair = ends.size() == 2 && ends[0].second != ends[1].second;
    if (shaded.size() > 2 && !arePair) ends.clear();
    return ends;
}

} // namespace

std::optional<Tones> withoutShading(const Raster& raster, const Lattice& lattice, Rgb wall) {
    const auto isCramped = [](const GridLines& gridLines) {
        return gridLines.pitch - gridLines.lineWidth < 5;
    };
    if (isCramped(lattice.across) || isCramped(lattice.down) || (whiteShade - wall).length() < 120)
        return std::nullopt;
    const auto shadeAt = [&](Square pixel) { return Rgb::of(raster.at(raster.size.clamp(pixel))); };
    // Blocks of wall, and the border of this grid, keep the floor of white paper.
    Grid<Rgb> floors(lattice.size(), whiteShade);
    std::vector<Square> open;
    std::vector<Rgb> shades;
    for (const Square square : everySquare(lattice.size())) {
        std::vector<Rgb> corners; // which a mark leaves bare
        for (const Square pixel : cornersOf(innerPartOf(lattice, square, 0.8)))
            corners.push_back(shadeAt(pixel));
        const Rgb floor = middleByLightness(std::move(corners));
        if ((floor - wall).length() < 60) continue;
        floors[square] = floor;
        open.push_back(square);
        shades.push_back(floor);
    }
    if (open.empty()) return std::nullopt;
    const Rgb usual = middleByLightness(std::move(shades));
    const std::size_t squares = open.size();
    const auto depthOf = [&](Square square) { return (floors[square] - usual).length(); };
    // Blur darkens the corners of plain squares, though far less than a square that is filled.
    const double faint = std::max(26.0, depthOf(std::ranges::max(open, {}, depthOf)) / 3);
    std::erase_if(open, [&](Square square) { return depthOf(square) < faint; });
    // A handful are too many for ends, and too few for shading.
    if (open.empty() || (open.size() > 2 && open.size() < std::min<std::size_t>(squares / 8, 8)))
        return std::nullopt;

    Grid<PixelTone> tones = tonesOver(floors, raster, lattice, wall);
    for (const auto& [square, tone] : filledEnds(floors, open, usual, wall)) {
        for (const Square pixel : innerPartOf(lattice, square, 0.35).within(raster.size)) tones[pixel] = tone;
    }
    return Tones{std::move(tones), usual, wall};
}

} // namespace clew
