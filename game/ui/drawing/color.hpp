#pragma once

#include <cstdint>

namespace clew {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0; ///< The default colour is no colour.

    constexpr bool operator==(const Color&) const = default;
    constexpr Color faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
    }
    constexpr std::uint32_t packed() const {
        return std::uint32_t{alpha} << 24 | std::uint32_t{red} << 16 | std::uint32_t{green} << 8 | blue;
    }
};

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), 255};
}

/// `from` at 0 and `to` at 1.
constexpr Color mix(Color from, Color to, double share) {
    const auto channel = [weight = static_cast<int>(share * 256)](int a, int b) {
        return static_cast<std::uint8_t>(a + (b - a) * weight / 256);
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

inline constexpr Color black = rgb(0x000000);
inline constexpr Color white = rgb(0xffffff);

/// An opaque colour under a see-through one.
constexpr Color washed(Color ground, Color wash) {
    if (wash.alpha == 255) return wash;
    return wash.alpha == 0 ? ground : mix(ground, {wash.red, wash.green, wash.blue, 255}, wash.alpha / 255.0);
}

} // namespace clew
