#include "game/view/scenery/backdrop.hpp"

#include "game/ui/drawing/rasterizer.hpp"
#include "game/ui/widgets/widgets.hpp"

#include <numbers>

namespace clew {
namespace {

Image paintGlow(int width, int height, const Scene& scene) {
    // By the square of the distance, which saves a root for each of millions of pixels.
    std::array<std::uint32_t, 1024> shades{};
    for (double step = 0; std::uint32_t& shade : shades)
        shade = mix(scene.near, scene.far, std::pow(step++ / shades.size(), 0.62)).packed();
    const auto squareOf = [&](int pixel, int pixels, double middle) {
        return static_cast<std::size_t>(std::pow(static_cast<double>(pixel) / pixels - middle, 2) * 1.8 *
                                        shades.size());
    };
    std::vector<std::size_t> across(static_cast<std::size_t>(width));
    for (int x = 0; std::size_t& square : across) square = squareOf(x++, width, 0.5);
    Image image = Image::filled(width, height);
    auto pixel = image.pixels.begin();
    for (int y = 0; y < height; ++y) {
        const std::size_t down = squareOf(y, height, 0.47);
        for (const std::size_t square : across) *pixel++ = shades[std::min(square + down, shades.size() - 1)];
    }
    return image;
}

/// `humps` half-waves of a sine, about `at`.
std::vector<Point> rippleAt(Point at, double length, double height, double humps) {
    std::vector<Point> corners;
    for (int i = 0; i <= 16; ++i)
        corners.push_back(
            at + Point{(i / 16.0 - 0.5) * length, -height * std::sin(i / 16.0 * humps * std::numbers::pi)});
    return corners;
}

/// `luck` is a random number from 0 to 1, which makes each motif a little different.
void paintMotif(Rasterizer& rasterizer, const Scene& scene, Point at, double luck) {
    const Color pale = mix(scene.near, white, 0.6).faded(0.1 + 0.1 * luck);
    switch (scene.motif) {
    case Scene::Motif::waves: rasterizer.stroke(rippleAt(at, 44, 3, 3), 2.2, pale); break;
    case Scene::Motif::dunes:
        rasterizer.stroke(rippleAt(at, 90 + 60 * luck, 9, 1.4), 2.4, scene.floor.faded(0.13));
        rasterizer.stroke(rippleAt(at + Point{14, 11}, 50 + 30 * luck, 5, 1.2), 2, scene.floor.faded(0.08));
        break;
    case Scene::Motif::grass:
        for (const double lean : {-1.0, 0.0, 1.0})
            rasterizer.stroke(
                std::array{at + Point{3 * lean, 0}, at + Point{7 * lean, -13 + 3 * lean * lean}}, 2,
                scene.top.faded(0.22));
        break;
    case Scene::Motif::snow:
        rasterizer.squareEdit(at, 1.2 + 2 * luck, white.faded(0.15 + 0.35 * luck));
        break;
    case Scene::Motif::stars:
        rasterizer.squareEdit(at, 0.7 + luck * luck, white.faded(0.2 + 0.6 * luck));
        if (luck > 0.85) rasterizer.squareEdit(at, 4, white.faded(0.14), 8);
        break;
    case Scene::Motif::embers:
        rasterizer.squareEdit(at, 4 + 4 * luck, scene.accent.faded(0.16), 14);
        rasterizer.squareEdit(at, 0.9 + 1.3 * luck, scene.accent.faded(0.7));
        break;
    case Scene::Motif::clouds:
        if (luck > 0.55) {
            const Rect base = Rect::around(at, 120 * luck, 22 * luck);
            const auto cloud = [&](Point point) {
                return std::min({toBox(point, base, base.height / 2),
                                 (point - at - Point{-16, -13} * luck).length() - 21 * luck,
                                 (point - at - Point{16, -8} * luck).length() - 16 * luck});
            };
            rasterizer.paintWithin(base.inset(0, -30), cloud, white.faded(0.09));
        }
        break;
    case Scene::Motif::bubbles:
        for (const auto& [offset, radius] :
             {std::pair{Point{0, 0}, 4 + 6 * luck}, {{12, -16}, 2 + 2 * luck}}) {
            const Point centre = at + offset;
            const auto bubble = [centre, size = radius](Point point) {
                return std::abs((point - centre).length() - size) - 0.8;
            };
            rasterizer.paintWithin(Rect::around(centre, 2 * radius + 2), bubble, pale);
        }
        break;
    case Scene::Motif::leaves: {
        const Point aside = Point{std::cos(9 * luck), std::sin(9 * luck)} * 7;
        const auto bookPage = [&](Point point) {
            return std::max((point - at - aside).length(), (point - at + aside).length()) - 11;
        };
        rasterizer.paintWithin(Rect::around(at, 20), bookPage,
                               mix(scene.top, scene.accent, luck).faded(0.32));
        break;
    }
    }
}

Image paintBackdrop(int width, int height, double scale, const Scene& scene) {
    constexpr double pitch = 104;
    const Rect frame{0, 0, width / scale, height / scale};
    Rasterizer rasterizer(paintGlow(width, height, scene), frame);
    for (int row = 0; row * pitch < frame.height; ++row) {
        for (int column = 0; column * pitch < frame.width; ++column) {
            const Point at{column + 0.8 * hashNoise(column, row, 1), row + 0.8 * hashNoise(column, row, 2)};
            // None near the top or the bottom, where a speck would pass for a full stop among the words.
            if (hashNoise(column, row, 3) < 0.8 && frame.inset(0, 90).moved({0, 30}).contains(at * pitch))
                paintMotif(rasterizer, scene, at * pitch, hashNoise(column, row, 4));
        }
    }
    return rasterizer.take();
}

} // namespace

void drawBackdrop(Canvas& canvas, const Rect& box, const Scene& scene, double opacity) {
    if (canvas.theme().flat) return;
    const double scale = canvas.scale();
    canvas.picture(
        {static_cast<std::uint64_t>(scale * 100) * scenes.size() + indexOf(scene), "backdrop"}, box,
        [&](int width, int height) { return paintBackdrop(width, height, scale, scene); }, opacity);
}

void drawBackdropPanel(Canvas& canvas, const Rect& box, const Scene& scene, Color ground) {
    if (canvas.theme().flat) {
        drawPanel(canvas, box);
        return;
    }
    drawBackdrop(canvas, box, scene);
    // A frame in the ground's colour rounds the corners, and the picture stays opaque,
    // which is quick to draw.
    constexpr double frame = spacing::panelRadius / 2;
    const Canvas::Clip clip(canvas, box.inset(-1));
    canvas.outline(box.inset(-frame), spacing::panelRadius + frame, frame, ground);
}

} // namespace clew
