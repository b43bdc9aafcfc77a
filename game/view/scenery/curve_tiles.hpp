#pragma once

#include "engine/graph/curve.hpp"
#include "game/ui/drawing/canvas.hpp"
#include "game/ui/drawing/rasterizer.hpp"
#include "game/view/camera.hpp"

#include <functional>

namespace clew {

// A round or hexagonal maze has no repeating part to lay, so each layer of it is cut into tiles. A tile is
// named by all that it shows. So it is painted once, and again only when something in it changes.

/// One tile, as it is being painted. Its lengths are in pixels, from the corner of the maze.
struct CurveTile {
    static constexpr int side = 96;

    Rect frame;
    double cellSize;
    std::span<const std::size_t> items; ///< Which of the layer's lie on it, or near.

    Point pointOf(MazePoint point) const { return Point{point.x, point.y} * cellSize; }
    MazePoint mazePointAt(Point point) const { return MazePoint{point.x, point.y} * (1 / cellSize); }
    /// Of straight parts that stay within a tenth of a pixel of it.
    std::vector<Point> cornersOf(const Curve& curve) const;
};

class TiledLayer {
public:
    /// `look` tells apart all the ways in which the same items may be painted.
    TiledLayer(Canvas& canvas, const Projection& view, std::string_view subject, std::uint64_t look);

    /// Items are numbered in the order of adding. Each may be painted up to `reach` cells from its curve, and
    /// `variant` is anything else that decides how.
    void add(const Curve& curve, double reach, std::uint64_t variant = 0);
    /// `paint` is called for each tile in view that is new.
    void draw(const std::function<Image(const CurveTile&)>& paint, double opacity = 1);

private:
    struct Bin {
        std::uint64_t name;
        std::vector<std::size_t> items;
    };

    Square tileAt(MazePoint point) const;

    Canvas& canvas_;
    Point origin_;
    double cellSize_; ///< In pixels, as it is painted.
    double tileSize_; ///< In units, as it is drawn.
    std::string_view subject_;
    Area inView_; ///< Of tiles.
    Grid<Bin> bins_;
    std::size_t count_ = 0;
};

/// How far each pixel in and round a tile is from the nearest of some curves. Every coat of paint can then
/// look it up.
class CurveDistances {
public:
    /// It can be asked up to `reach` pixels outside the tile, and gives no distance much over `reach`.
    CurveDistances(const CurveTile& tile, std::span<const Curve> curves, double reach);

    /// Of a pixel, counted from the tile's corner.
    float at(int x, int y) const { return distances_[offsetOf(x + margin_, y + margin_)]; }
    double operator()(Point point) const {
        return at(static_cast<int>(point.x - corner_.x) - margin_,
                  static_cast<int>(point.y - corner_.y) - margin_);
    }

private:
    std::size_t offsetOf(int x, int y) const {
        return static_cast<std::size_t>(std::ptrdiff_t{y} * side_ + x);
    }
    void addSegment(Point from, Point to);

    int margin_;
    Point corner_;
    int side_;
    std::vector<float> distances_;
};

/// How much of a pixel a shape covers, from 0 to 1, where its edge is so far from the pixel's middle.
inline double coverageAt(double distance) {
    return std::clamp(0.5 - distance, 0.0, 1.0);
}

/// A tile in which each pixel is `colorAt(x, y)`.
Image shadeTile(const auto& colorAt) {
    Image image = Image::filled(CurveTile::side, CurveTile::side);
    auto pixel = image.pixels.begin();
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) *pixel++ = colorAt(x, y).packed();
    }
    return image;
}

} // namespace clew
