#include "game/view/distant_view.hpp"

#include <algorithm>

namespace clew {
namespace {

/// The pixels along one axis that show one row or column of squares.
struct Band {
    int square;
    int firstPixel;
    int pixels;
};

std::vector<Band> bandsOf(double offset, int pixels, double pixelsToASquare, int squares) {
    std::vector<Band> bands;
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const int square =
            std::clamp(static_cast<int>((offset + pixel + 0.5) / pixelsToASquare), 0, squares - 1);
        if (bands.empty() || bands.back().square != square) bands.push_back({square, pixel, 0});
        ++bands.back().pixels;
    }
    return bands;
}

class DistantPainter {
public:
    DistantPainter(const Theme& theme, const Scene& scene, double pixelsToASquare)
        : theme_(theme), scene_(scene),
          drawsWalls_(pixelsToASquare > 1.99 && scene.maze.style() == Style::walls),
          shadesWalls_(pixelsToASquare <= 1.99),
          level_(std::max(0, static_cast<int>(std::ceil(-std::log2(pixelsToASquare) - 0.01)))),
          wall_(mix(theme.floor, theme.wall, pixelsToASquare < 3.5 ? 0.55 : 0.8).packed()) {}

    /// Paints a band's first row of pixels and, if it has more, the one that all the others repeat.
    void paint(const Band& row, const std::vector<Band>& columns, std::uint32_t* top,
               std::uint32_t* body) const {
        for (const Band& column : columns) {
            const Square square{column.square, row.square};
            const std::uint32_t floor = colorOf(square).packed();
            std::fill_n(body + column.firstPixel, column.pixels, floor);
            if (!drawsWalls_) continue;
            std::fill_n(top + column.firstPixel, column.pixels,
                        scene_.showsWall(square, Direction::up) ? wall_ : floor);
            if (scene_.showsWall(square, Direction::left)) body[column.firstPixel] = wall_;
            if (scene_.showsWall(square, Direction::left) ||
                scene_.showsWall(next(square, Direction::left), Direction::up) ||
                scene_.showsWall(next(square, Direction::up), Direction::left)) {
                top[column.firstPixel] = wall_;
            }
        }
    }

    bool drawsWalls() const { return drawsWalls_; }

private:
    Color colorOf(Square square) const {
        Color topmost;
        for (const Strand& strand : scene_.strands) {
            if (strand.trace->entersBlock(square, level_)) topmost = strand.color;
        }
        if (topmost.alpha > 0) return topmost;
        if (shadesWalls_ && scene_.maze.isSolid(square) && scene_.isSeen(square))
            return mix(floorBeside(theme_, scene_, square), theme_.wall, 0.22);
        const Color floor = floorColor(theme_, scene_, square);
        const Sides open = scene_.maze.sides(square);
        if (!shadesWalls_ || scene_.maze.style() == Style::blocks || open.empty() || !scene_.isSeen(square))
            return floor;
        const int walls = 2 - int{open.has(Direction::up)} - int{open.has(Direction::left)};
        return mix(floor, theme_.wall, 0.16 * walls);
    }

    const Theme& theme_;
    const Scene& scene_;
    bool drawsWalls_;
    bool shadesWalls_; ///< With no room to draw a wall, it only shades the floor.
    int level_;        ///< A pixel covers up to 2^level squares across.
    std::uint32_t wall_;
};

} // namespace

void drawDistantView(Canvas& canvas, const Projection& view, const Scene& scene) {
    const Rect shown = view.whole().within(canvas.clip());
    const double pixelsToASquare = view.cell / view.imagePixel;
    const Point skipped{std::floor((shown.x - view.origin.x) / view.imagePixel),
                        std::floor((shown.y - view.origin.y) / view.imagePixel)};
    Image image{std::max(1, static_cast<int>(std::ceil(shown.width / view.imagePixel - 0.01))),
                std::max(1, static_cast<int>(std::ceil(shown.height / view.imagePixel - 0.01))),
                {}};
    const auto width = static_cast<std::size_t>(image.width);
    image.pixels.resize(width * static_cast<std::size_t>(image.height));
    const auto pixelRow = [&](int row) {
        return image.pixels.data() + width * static_cast<std::size_t>(row);
    };

    const DistantPainter painter(canvas.theme(), scene, pixelsToASquare);
    const std::vector<Band> columns = bandsOf(skipped.x, image.width, pixelsToASquare, view.size.columns);
    for (const Band& row : bandsOf(skipped.y, image.height, pixelsToASquare, view.size.rows)) {
        const int last = row.firstPixel + row.pixels - 1;
        painter.paint(row, columns, pixelRow(row.firstPixel), pixelRow(last));
        for (int y = row.firstPixel + (painter.drawsWalls() ? 1 : 0); y < last; ++y)
            std::copy_n(pixelRow(last), width, pixelRow(y));
    }
    const Point corner = view.origin + skipped * view.imagePixel;
    canvas.image(image, {corner.x, corner.y, image.width * view.imagePixel, image.height * view.imagePixel});
    if (scene.maze.style() == Style::walls) {
        const Rect whole = view.whole();
        canvas.outline({whole.x, whole.y, whole.width + view.imagePixel, whole.height + view.imagePixel}, 0,
                       view.imagePixel, canvas.theme().block());
    }
}

} // namespace clew
