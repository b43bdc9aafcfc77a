#include "game/view/scenery/light.hpp"

#include "game/ui/drawing/rasterizer.hpp"

namespace clew {
namespace {

/// Of the four squares round a post, in reading order.
using Sights = std::array<Sight, 4>;
constexpr std::array<Square, 4> roundAPost{{{-1, -1}, {0, -1}, {-1, 0}, {0, 0}}};

Image paintDarkness(int size, Color darkness, const Sights& sights) {
    Rasterizer rasterizer(size, size, Rect::around({}, 1));
    rasterizer.shade([&](Point point) {
        double reach = 0;
        double brightness = 0;
        double weights = 1e-9;
        for (std::size_t i = 0; i < sights.size(); ++i) {
            if (sights.at(i) == Sight::unseen) continue;
            const Rect square{1.0 * roundAPost.at(i).column, 1.0 * roundAPost.at(i).row, 1, 1};
            // A square's light covers its own walls, and fades out before the middle of the next square.
            reach = std::max(reach, smoothed((0.5 - toBox(point, square)) / 0.48));
            const Point away = point - square.centre();
            const double weight = smoothed(1 - std::abs(away.x)) * smoothed(1 - std::abs(away.y));
            brightness += weight * (sights.at(i) == Sight::lit ? 1 : 0.46);
            weights += weight;
        }
        return darkness.faded(1 - reach * brightness / weights);
    });
    return rasterizer.take();
}

/// Strongest in the middle, and gone at the edge of an ellipse that fills the picture.
Image paintHaze(int width, int height, Color color, double core) {
    const double flatness = static_cast<double>(width) / height;
    Rasterizer rasterizer(width, height, Rect::around({}, 2, 2 / flatness));
    rasterizer.shade([&](Point point) {
        return color.faded(smoothed((1 - Point{point.x, point.y * flatness}.length()) / (1 - core)));
    });
    return rasterizer.take();
}

} // namespace

void drawDarkness(Canvas& canvas, const Projection& view, const FloorPlan& plan) {
    const Canvas::Clip clip(canvas, view.whole().inset(-0.22 * view.squareSize));
    for (const Square post : view.postsIn(canvas.clip())) {
        Sights sights{};
        std::uint64_t variant = indexOf(*plan.scene);
        for (std::size_t i = 0; i < sights.size(); ++i) {
            sights.at(i) = (*plan.sight)[view.size.clamp(post + roundAPost.at(i))];
            variant = 3 * variant + static_cast<std::uint64_t>(sights.at(i));
        }
        if (std::ranges::count(sights, Sight::unseen) == 4 || std::ranges::count(sights, Sight::lit) == 4)
            continue;
        canvas.picture({variant, "darkness"}, view.rectRound(post),
                       [&](int size, int) { return paintDarkness(size, darknessOf(*plan.scene), sights); });
    }
}

void drawGlow(Canvas& canvas, Point centre, double diameter) {
    canvas.picture({0, "glow"}, Rect::around(centre, diameter), [](int width, int height) {
        return paintHaze(width, height, rgb(0xffb04a).faded(0.36), 0);
    });
}

void drawVeil(Canvas& canvas, const Rect& box, Color color) {
    canvas.picture({color.packed(), "veil"}, box,
                   [&](int width, int height) { return Image::filled(width, height, color); });
}

void drawShadow(Canvas& canvas, Point centre, double width) {
    canvas.picture({0, "shadow"}, Rect::around(centre, width, width * 0.36),
                   [](int across, int down) { return paintHaze(across, down, black.faded(0.3), 0.6); });
}

} // namespace clew
