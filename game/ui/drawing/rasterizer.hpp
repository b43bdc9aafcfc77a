#pragma once

#include "game/ui/drawing/color.hpp"
#include "game/ui/drawing/distances.hpp"
#include "game/ui/drawing/image.hpp"

#include <utility>

namespace clew {

/// Paints a picture from smooth shapes, one coat over another. See distances.hpp for what a shape is.
class Rasterizer {
public:
    /// The picture begins clear, and shows `frame`.
    Rasterizer(int width, int height, const Rect& frame);
    Rasterizer(Image ground, const Rect& frame);

    /// The width of a pixel.
    double pixel() const { return frame_.width / image_.width; }

    /// The edge fades over a width of `blur`.
    void paint(const auto& shape, Color color, double blur = 0) { paintWithin(frame_, shape, color, blur); }
    /// Quicker, for a shape that is known to lie within `bounds`.
    void paintWithin(const Rect& bounds, const auto& shape, Color color, double blur = 0) {
        const double soft = std::max(blur, pixel()) / 2;
        const auto [left, top] = pixelAt({bounds.x - soft, bounds.y - soft});
        const auto [right, bottom] =
            pixelAt({bounds.right() + soft + pixel(), bounds.bottom() + soft + pixel()});
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right;) {
                // Far from the edge many pixels in a row are alike, so the work grows with the outline alone.
                const double distance = shape(middleOf(x, y));
                const int alike =
                    static_cast<int>(std::clamp<double>((std::abs(distance) - soft) / pixel(), 1, right - x));
                const double inside = 0.5 - distance / (2 * soft);
                if (inside > 0)
                    coat(x, y, alike, color.faded(blur > 0 ? smoothed(inside) : std::min(inside, 1.0)));
                x += alike;
            }
        }
    }
    void squareEdit(Point centre, double radius, Color color, double blur = 0);
    void stroke(std::span<const Point> corners, double width, Color color, double blur = 0);
    /// Paints over the whole picture, with the colour that `colorAt` gives for each point.
    void shade(const auto& colorAt) {
        for (int y = 0; y < image_.height; ++y) {
            for (int x = 0; x < image_.width; ++x) coat(x, y, 1, colorAt(middleOf(x, y)));
        }
    }

    Image take() { return std::move(image_); }

private:
    Point middleOf(int x, int y) const {
        return Point{frame_.x, frame_.y} + Point{x + 0.5, y + 0.5} * pixel();
    }
    /// No further than the picture's edge.
    std::pair<int, int> pixelAt(Point point) const;
    void coat(int x, int y, int count, Color color);

    Image image_;
    Rect frame_;
};

/// A number from 0 to 1 that seems random, but is always the same for the same three.
double hashNoise(int a, int b, int c = 0);

} // namespace clew
