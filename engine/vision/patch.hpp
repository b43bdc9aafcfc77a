#pragma once

#include "engine/vision/tones.hpp"

#include <array>
#include <cmath>

namespace clew {

/// Pixels side by side, along one side of a picture.
struct PixelRange {
    int first;
    int last;

    /// Those whose middles lie between two places, or else the one half way.
    static PixelRange between(double from, double to) {
        const PixelRange reach{static_cast<int>(std::ceil(from - 0.5)),
                               static_cast<int>(std::floor(to - 0.5))};
        const auto middle = static_cast<int>(std::floor((from + to) / 2));
        return reach.first <= reach.last ? reach : PixelRange{middle, middle};
    }
    int count() const { return last - first + 1; }
    bool operator==(const PixelRange&) const = default;
};

inline Area areaOf(PixelRange across, PixelRange down) {
    return {{across.first, down.first}, {across.count(), down.count()}};
}

inline std::array<Square, 4> cornersOf(Area area) {
    return {
        area.first, {area.last().column, area.first.row}, {area.first.column, area.last().row}, area.last()};
}

/// Sums over a patch of pixels.
struct Patch {
    int pixels = 0;
    std::int64_t ink = 0;
    int dark = 0;
    std::array<int, 4> colours{}; ///< In the order of PixelTone.

    Patch(const Grid<PixelTone>& tones, Area area) {
        for (const Square pixel : area.within(tones.size())) {
            const PixelTone tone = tones[pixel];
            ++pixels;
            if (tone == PixelTone::floor) continue;
            ink += inkIn(tone);
            dark += int{inkIn(tone) > 50};
            if (tone > PixelTone::wall) ++colours[indexOfColour(tone)];
        }
    }
    double share(int count) const { return static_cast<double>(count) / std::max(pixels, 1); }
    double shareOf(PixelTone colour) const { return share(colours[indexOfColour(colour)]); }
    /// From 0 to 1.
    double meanInk() const { return share(1) * static_cast<double>(ink) / 100; }

private:
    static std::size_t indexOfColour(PixelTone tone) {
        return static_cast<std::size_t>(tone) - static_cast<std::size_t>(PixelTone::start);
    }
};

} // namespace clew
