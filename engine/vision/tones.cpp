#include "engine/vision/tones.hpp"

#include <cmath>

namespace clew {
namespace {

// Colours are counted, and then classed, in bins of five bits a channel.
constexpr unsigned colourBins = 1U << 15U;

constexpr unsigned binOf(std::uint32_t rgb) {
    return (rgb >> 9U & 0x7C00U) | (rgb >> 6U & 0x3E0U) | (rgb >> 3U & 0x1FU);
}

Shade shadeOfBin(unsigned bin) {
    return Shade{1.0 * (bin >> 10U), 1.0 * (bin >> 5U & 31U), 1.0 * (bin & 31U)} * (255 / 31.0);
}

std::vector<std::int64_t> binCountsOf(const Raster& raster) {
    std::vector<std::int64_t> counts(colourBins);
    for (const std::uint32_t rgb : raster.pixels) ++counts[binOf(rgb)];
    return counts;
}

Grid<PixelTone> tonesBy(const std::vector<PixelTone>& toneOfBin, const Raster& raster) {
    Grid<PixelTone> pixels(raster.size);
    for (int row = 0; row < raster.size.rows; ++row)
        std::ranges::transform(raster.row(row), pixels.row(row).begin(),
                               [&](std::uint32_t rgb) { return toneOfBin[binOf(rgb)]; });
    return pixels;
}

/// Green, teal or blue is the start, and red or orange the finish.
PixelTone markOfColour(Shade shade) {
    const auto [red, green, blue] = shade;
    if (red > blue + 50 && red > green + 40) return PixelTone::finish;
    return std::max(green, blue) > red + 70 ? PixelTone::start : PixelTone::odd;
}

/// The commonest colour, and the one that stands out from it over most of the picture.
std::optional<std::pair<Shade, Shade>> mainColoursOf(const std::vector<std::int64_t>& counts) {
    const Shade first = shadeOfBin(static_cast<unsigned>(std::ranges::max_element(counts) - counts.begin()));
    // Smoothing spreads one ink over many bins that all lie the same way from the ground, so ways are
    // counted.
    std::vector<Shade> away(colourBins);
    std::array<double, 125> weights{};
    const auto wayOf = [&](unsigned bin) {
        const Shade unit = away[bin] * (2.49 / away[bin].length());
        return static_cast<std::size_t>(25 * std::lround(unit.red + 2) + 5 * std::lround(unit.green + 2) +
                                        std::lround(unit.blue + 2));
    };
    std::vector<unsigned> standing;
    for (unsigned bin = 0; bin < colourBins; ++bin) {
        if (counts[bin] == 0) continue;
        away[bin] = shadeOfBin(bin) - first;
        if (away[bin].length() < 60) continue;
        standing.push_back(bin);
        weights.at(wayOf(bin)) += static_cast<double>(counts[bin]) * away[bin].length();
    }
    if (standing.empty()) return std::nullopt;
    const auto way = static_cast<std::size_t>(std::ranges::max_element(weights) - weights.begin());
    std::erase_if(standing, [&](unsigned bin) { return wayOf(bin) != way; });
    std::ranges::sort(standing, {}, [&](unsigned bin) { return away[bin].length(); });
    // Not the very furthest, which may be a title in darker ink.
    double left = 0.75 * weights.at(way);
    const auto ink = std::ranges::find_if(standing, [&](unsigned bin) {
        return (left -= static_cast<double>(counts[bin]) * away[bin].length()) <= 0;
    });
    return std::pair{first, shadeOfBin(*ink)};
}

} // namespace

PixelTone toneOf(Shade shade, Shade floor, Shade wall) {
    const Shade axis = wall - floor;
    const Shade offset = shade - floor;
    const double share = offset.dot(axis) / axis.dot(axis);
    const double aside = (offset - axis * share).length();
    if (aside > 70) return markOfColour(shade);
    // A pale tint counts only on the floor: JPEG leaves one along every coloured wall.
    if (aside > 26 && share < 0.25) return PixelTone::tint;
    return PixelTone{static_cast<std::uint8_t>(100 * std::clamp((share - 0.1) / 0.8, 0.0, 1.0))};
}

std::optional<Tones> Tones::of(const Raster& raster) {
    const std::vector<std::int64_t> counts = binCountsOf(raster);
    const auto colours = mainColoursOf(counts);
    if (!colours) return std::nullopt;
    const auto [dark, light] = std::ranges::minmax({colours->first, colours->second}, {}, &Shade::lightness);

    std::vector<PixelTone> toneOfBin(colourBins);
    std::int64_t between = 0;
    for (unsigned bin = 0; bin < colourBins; ++bin) {
        if (counts[bin] == 0) continue;
        toneOfBin[bin] = toneOf(shadeOfBin(bin), light, dark);
        if (toneOfBin[bin] > PixelTone::floor && toneOfBin[bin] < PixelTone::wall) between += counts[bin];
    }
    return Tones{tonesBy(toneOfBin, raster), light, dark, between < raster.size.squares() / 100 + 1};
}

Tones Tones::near(Shade wall, const Raster& raster) {
    std::vector<PixelTone> toneOfBin(colourBins);
    for (unsigned bin = 0; bin < colourBins; ++bin)
        toneOfBin[bin] =
            PixelTone{static_cast<std::uint8_t>(std::max(100 - (shadeOfBin(bin) - wall).length() / 4, 0.0))};
    return {tonesBy(toneOfBin, raster), whiteShade, wall};
}

void Tones::invert() {
    std::swap(floor, wall);
    for (int row = 0; row < pixels.size().rows; ++row) {
        for (PixelTone& tone : pixels.row(row))
            tone = tone <= PixelTone::wall ? static_cast<PixelTone>(100 - inkIn(tone)) : tone;
    }
}

Shade darkestIn(const Raster& raster) {
    const std::vector<std::int64_t> counts = binCountsOf(raster);
    std::vector<unsigned> bins;
    for (unsigned bin = 0; bin < colourBins; ++bin) {
        if (counts[bin] > 0) bins.push_back(bin);
    }
    std::ranges::sort(bins, {}, [](unsigned bin) { return shadeOfBin(bin).lightness(); });
    std::int64_t specks = raster.size.squares() / 300;
    return shadeOfBin(*std::ranges::find_if(bins, [&](unsigned bin) { return (specks -= counts[bin]) < 0; }));
}

} // namespace clew
