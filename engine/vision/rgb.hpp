#pragma once

#include <cmath>
#include <cstdint>

namespace clew {

/// A colour as a point in space, with each channel from 0 to 255.
struct Rgb {
    double red, green, blue;

    static Rgb of(std::uint32_t rgb) {
        return {1.0 * (rgb >> 16U & 255U), 1.0 * (rgb >> 8U & 255U), 1.0 * (rgb & 255U)};
    }
    Rgb operator-(Rgb other) const { return {red - other.red, green - other.green, blue - other.blue}; }
    Rgb operator*(double factor) const { return {red * factor, green * factor, blue * factor}; }
    double dot(Rgb other) const { return red * other.red + green * other.green + blue * other.blue; }
    double length() const { return std::sqrt(dot(*this)); }
    double lightness() const { return dot({0.299, 0.587, 0.114}); }
};

inline constexpr Rgb whiteShade{255, 255, 255};

} // namespace clew
