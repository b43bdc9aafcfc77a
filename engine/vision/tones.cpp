#include "engine/vision/tones.hpp"

#include <cmath>

namespace clew {
namespace {

// Colours are counted, and then classed, in bins of five bits a channel.
constexpr unsigned colourBins = 1U << 15U;

constexpr unsigned binOf(std::uint32_t rgb) {
    return (rgb >> 9U & 0x7C00U) | (rgb >> 6U & 0x3E0U) | (rgb >> 3U & 0x1FU);
}

Rgb shadeOfBin(unsigned bin) {
    return Rgb{1.0 * (bin >> 10U), 1.0 * (bin >> 5U & 31U), 1.0 * (bin & 31U)} * (255 / 31.0);
}

/// A colour that a picture has, and on how many pixels.
struct UsedColour {
    unsigned bin;
    Rgb shade;
    std::int64_t pixels;
};

std::vector<UsedColour> coloursOf(const Raster& raster) {
    std::vector<std::uint32_t> counts(colourBins);
    std::vector<unsigned> bins;
    for (const std::uint32_t rgb : raster.pixels) {
        if (counts[binOf(rgb)]++ == 0) bins.push_back(binOf(rgb));
    }
    std::ranges::sort(bins);
    std::vector<UsedColour> colours;
    colours.reserve(bins.size());
    for (const unsigned bin : bins) colours.push_back({bin, shadeOfBin(bin), counts[bin]});
    return colours;
}

Grid<PixelTone> tonesBy(const std::vector<PixelTone>& toneOfBin, const Raster& raster) {
    Grid<PixelTone> pixels(raster.size);
    for (int row = 0; row < raster.size.rows; ++row)
        std::ranges::transform(raster.row(row), pixels.row(row).begin(),
                               [&](std::uint32_t rgb) { return toneOfBin[binOf(rgb)]; });
    return pixels;
}

/// Green, teal or blue is the start, and red or orange the finish.
PixelTone markOfColour(Rgb shade) {
    const auto [red, green, blue] = shade;
    if (red > blue + 50 && red > green + 40) return PixelTone::finish;
    return std::max(green, blue) > red + 70 ? PixelTone::start : PixelTone::odd;
}

/// The commonest colour, and the one that stands out from it over most of the picture.
std::optional<std::pair<Rgb, Rgb>> mainColoursOf(std::vector<UsedColour> colours) {
    const Rgb first = std::ranges::max(colours, {}, &UsedColour::pixels).shade;
    const auto distanceOf = [&](const UsedColour& colour) { return (colour.shade - first).length(); };
    const auto weightOf = [&](const UsedColour& colour) {
        return static_cast<double>(colour.pixels) * distanceOf(colour);
    };
    std::erase_if(colours, [&](const UsedColour& colour) { return distanceOf(colour) < 60; });
    if (colours.empty()) return std::nullopt;
    // Smoothing spreads one ink over many bins, which all lie in the same direction from the background
    // colour. So count by direction, and not by bin.
    const auto wayOf = [&](const UsedColour& colour) {
        const Rgb unit = (colour.shade - first) * (2.49 / distanceOf(colour));
        return static_cast<std::size_t>(25 * std::lround(unit.red + 2) + 5 * std::lround(unit.green + 2) +
                                        std::lround(unit.blue + 2));
    };
    std::array<double, 125> weights{};
    for (const UsedColour& colour : colours) weights.at(wayOf(colour)) += weightOf(colour);
    const auto way = static_cast<std::size_t>(std::ranges::max_element(weights) - weights.begin());
    std::erase_if(colours, [&](const UsedColour& colour) { return wayOf(colour) != way; });
    std::ranges::sort(colours, {}, distanceOf);
    // Not the very furthest, which may be a title in darker ink.
    double left = 0.75 * weights.at(way);
    const auto ink = std::ranges::find_if(
        colours, [&](const UsedColour& colour) { return (left -= weightOf(colour)) <= 0; });
    return std::pair{first, ink->shade};
}

} // namespace

PixelTone toneOf(Rgb shade, Rgb floor, Rgb wall) {
    const Rgb axis = wall - floor;
    const Rgb offset = shade - floor;
    const double share = offset.dot(axis) / axis.dot(axis);
    const double aside = (offset - axis * share).length();
    if (aside > 70) return markOfColour(shade);
    // A pale tint counts only on the floor: JPEG leaves one along every coloured wall.
    if (aside > 26 && share < 0.25) return PixelTone::tint;
    return PixelTone{static_cast<std::uint8_t>(100 * std::clamp((share - 0.1) / 0.8, 0.0, 1.0))};
}

std::optional<Tones> Tones::of(const Raster& raster) {
    const std::vector<UsedColour> colours = coloursOf(raster);
    const auto both = mainColoursOf(colours);
    if (!both) return std::nullopt;
    const auto [dark, light] = std::ranges::minmax({both->first, both->second}, {}, &Rgb::lightness);

    std::vector<PixelTone> toneOfBin(colourBins);
    std::int64_t between = 0;
    for (const auto& [bin, shade, pixels] : colours) {
        toneOfBin[bin] = toneOf(shade, light, dark);
        if (toneOfBin[bin] > PixelTone::floor && toneOfBin[bin] < PixelTone::wall) between += pixels;
    }
    return Tones{tonesBy(toneOfBin, raster), light, dark, between < raster.size.squares() / 100 + 1};
}

Tones Tones::ofDarkest(const Raster& raster) {
    std::vector<UsedColour> colours = coloursOf(raster);
    std::ranges::sort(colours, {}, [](const UsedColour& colour) { return colour.shade.lightness(); });
    std::int64_t specks = raster.size.squares() / 300;
    const Rgb darkest = std::ranges::find_if(colours, [&](const UsedColour& colour) {
                            return (specks -= colour.pixels) < 0;
                        })->shade;
    std::vector<PixelTone> toneOfBin(colourBins);
    for (const UsedColour& colour : colours)
        toneOfBin[colour.bin] =
            PixelTone{static_cast<std::uint8_t>(std::max(100 - (colour.shade - darkest).length() / 4, 0.0))};
    return {tonesBy(toneOfBin, raster), whiteShade, darkest};
}

void Tones::invert() {
    std::swap(floor, wall);
    for (int row = 0; row < pixels.size().rows; ++row) {
        for (PixelTone& tone : pixels.row(row))
            tone = tone <= PixelTone::wall ? static_cast<PixelTone>(100 - inkIn(tone)) : tone;
    }
}

} // namespace clew
