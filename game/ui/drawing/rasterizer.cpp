#include "game/ui/drawing/rasterizer.hpp"

namespace clew {
namespace {

std::uint32_t coated(std::uint32_t ground, Color color) {
    const std::uint32_t showing = (ground >> 24U) * (255U - color.alpha) / 255;
    if (showing == 0) return color.packed();
    const std::uint32_t alpha = color.alpha + showing;
    const std::uint32_t weight = showing * 256 / alpha;
    const auto channel = [&](unsigned shift, std::uint32_t value) {
        return ((ground >> shift & 255U) * weight + value * (256 - weight)) >> 8U << shift;
    };
    return alpha << 24U | channel(16, color.red) | channel(8, color.green) | channel(0, color.blue);
}

} // namespace

Rasterizer::Rasterizer(int width, int height, const Rect& frame)
    : Rasterizer(Image::filled(width, height), frame) {}

Rasterizer::Rasterizer(Image ground, const Rect& frame) : image_(std::move(ground)), frame_(frame) {}

void Rasterizer::squareEdit(Point centre, double radius, Color color, double blur) {
    paintWithin(
        Rect::around(centre, 2 * radius), [&](Point point) { return (point - centre).length() - radius; },
        color, blur);
}

void Rasterizer::stroke(std::span<const Point> corners, double width, Color color, double blur) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    paintWithin(
        Rect{left.x, top.y, right.x - left.x, bottom.y - top.y}.inset(-width / 2),
        [&](Point point) { return toPath(point, corners) - width / 2; }, color, blur);
}

std::pair<int, int> Rasterizer::pixelAt(Point point) const {
    return {static_cast<int>(std::clamp<double>((point.x - frame_.x) / pixel(), 0, image_.width)),
            static_cast<int>(std::clamp<double>((point.y - frame_.y) / pixel(), 0, image_.height))};
}

void Rasterizer::coat(int x, int y, int count, Color color) {
    if (color.alpha == 0) return;
    const auto first = image_.pixels.begin() + std::ptrdiff_t{y} * image_.width + x;
    for (std::uint32_t& ground : std::span(first, first + count)) ground = coated(ground, color);
}

double hashNoise(int a, int b, int c) {
    std::uint32_t bits = 0;
    for (const int part : {a, b, c, 1}) {
        bits = (bits + static_cast<std::uint32_t>(part) + 1) * 0x9E3779B1U;
        bits ^= bits >> 15U;
    }
    return bits / 0x1p32;
}

} // namespace clew
