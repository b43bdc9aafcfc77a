#include "game/view/painters/distant_view.hpp"

#include "game/view/scenery/flat_colors.hpp"

#include <algorithm>

namespace clew {
namespace {

struct Stretch {
    int first;
    int end;
};

/// The pixels along one axis that show one row or column of squares.
struct Band {
    int square;
    int firstPixel;
    int pixels;

    /// Those of a line through its middle, which may go on to the edge before it and the one after.
    Stretch line(bool fromBefore, bool toAfter) const {
        const int middle = firstPixel + pixels / 2;
        return {fromBefore ? firstPixel : middle,
                toAfter ? firstPixel + pixels : middle + (pixels > 4 ? 2 : 1)};
    }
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

/// As mix(), by `weight` in 256. It runs for every pixel, so it does two channels in each multiplication.
std::uint32_t blended(std::uint32_t from, std::uint32_t to, unsigned weight) {
    constexpr std::uint32_t alternate = 0x00FF00FF;
    const auto two = [&](unsigned shift) {
        return (((from >> shift & alternate) * (256 - weight) + (to >> shift & alternate) * weight) >> 8U &
                alternate)
               << shift;
    };
    return two(0) | two(8);
}

class DistantPainter {
public:
    DistantPainter(const FlatColors& flatColors, const FloorPlan& plan, double pixelsToASquare)
        : inks_(flatColors), plan_(plan),
          drawsWalls_(pixelsToASquare > 1.99 && plan.maze.style() == Style::walls),
          shadesWalls_(pixelsToASquare <= 1.99), drawsLines_(pixelsToASquare > 2.99),
          level_(std::max(0, static_cast<int>(std::ceil(-std::log2(pixelsToASquare) - 0.01)))),
          wall_(mix(flatColors.floor, flatColors.wall, pixelsToASquare < 3.5 ? 0.55 : 0.8).packed()) {}

    /// Paints a band's first row of pixels and, if it has more, the one that all the others repeat.
    void paint(const Band& row, const std::vector<Band>& columns, std::uint32_t* top,
               std::uint32_t* body) const {
        for (const Band& column : columns) {
            const Square square{column.square, row.square};
            const std::uint32_t floor = pixelOf(square);
            std::fill_n(body + column.firstPixel, column.pixels, floor);
            if (!drawsWalls_) continue;
            std::fill_n(top + column.firstPixel, column.pixels,
                        plan_.showsWall(square, Direction::up) ? wall_ : floor);
            if (plan_.showsWall(square, Direction::left)) body[column.firstPixel] = wall_;
            if (plan_.showsWall(square, Direction::left) ||
                plan_.showsWall(next(square, Direction::left), Direction::up) ||
                plan_.showsWall(next(square, Direction::up), Direction::left)) {
                top[column.firstPixel] = wall_;
            }
        }
    }

    /// Where a square has room, a strand is a line through its middle.
    void paintLines(const Band& row, const std::vector<Band>& columns, Image& image) const {
        if (!drawsLines_) return;
        for (const DrawnTrail& drawn : plan_.trails) {
            for (const Band& column : columns) {
                const Sides sides = drawn.trail->sides({column.square, row.square});
                if (sides.empty()) continue;
                const auto fill = [&](Stretch across, Stretch down) {
                    for (int y = down.first; y < down.end; ++y)
                        std::fill_n(image.pixels.begin() + y * image.width + across.first,
                                    across.end - across.first, drawn.color.packed());
                };
                fill(column.line(sides.has(Direction::left), sides.has(Direction::right)),
                     row.line(false, false));
                fill(column.line(false, false),
                     row.line(sides.has(Direction::up), sides.has(Direction::down)));
            }
        }
    }

    bool drawsWalls() const { return drawsWalls_; }

private:
    std::uint32_t pixelOf(Square square) const {
        Color topmost;
        for (const DrawnTrail& drawn : plan_.trails) {
            if (!drawsLines_ && drawn.trail->entersBlock(square, level_)) topmost = drawn.color;
        }
        if (topmost.alpha > 0) return topmost.packed();
        if (shadesWalls_ && plan_.maze.isSolid(square) && plan_.isSeen(square))
            return mix(inks_.floorBeside(plan_, square), inks_.wall, 0.22).packed();
        const Color floor = inks_.groundOf(plan_, square);
        const Sides open = plan_.maze.sides(square);
        if (!shadesWalls_ || plan_.maze.style() == Style::blocks || open.empty() || !plan_.isSeen(square))
            return floor.packed();
        const unsigned walls = 2 - unsigned{open.has(Direction::up)} - unsigned{open.has(Direction::left)};
        return blended(floor.packed(), inks_.wall.packed(), 41 * walls);
    }

    FlatColors inks_;
    const FloorPlan& plan_;
    bool drawsWalls_;
    bool shadesWalls_; ///< With no room to draw a wall, it only shades the floor.
    bool drawsLines_;
    int level_; ///< A pixel covers up to 2^level squares across.
    std::uint32_t wall_;
};

} // namespace

void drawDistantView(Canvas& canvas, const Projection& view, const FloorPlan& plan) {
    const Rect shown = view.whole().within(canvas.clip());
    const double pixelsToASquare = view.squareSize / view.imagePixel;
    const Point skipped{std::floor((shown.x - view.origin.x) / view.imagePixel),
                        std::floor((shown.y - view.origin.y) / view.imagePixel)};
    Image image =
        Image::filled(std::max(1, static_cast<int>(std::ceil(shown.width / view.imagePixel - 0.01))),
                      std::max(1, static_cast<int>(std::ceil(shown.height / view.imagePixel - 0.01))));
    const auto width = static_cast<std::size_t>(image.width);

    const auto pixelRow = [&](int row) {
        return image.pixels.data() + width * static_cast<std::size_t>(row);
    };

    const FlatColors flatColors = FlatColors::of(canvas.theme(), plan);
    const DistantPainter painter(flatColors, plan, pixelsToASquare);
    const std::vector<Band> columns = bandsOf(skipped.x, image.width, pixelsToASquare, view.size.columns);
    for (const Band& row : bandsOf(skipped.y, image.height, pixelsToASquare, view.size.rows)) {
        const int last = row.firstPixel + row.pixels - 1;
        painter.paint(row, columns, pixelRow(row.firstPixel), pixelRow(last));
        for (int y = row.firstPixel + (painter.drawsWalls() ? 1 : 0); y < last; ++y)
            std::copy_n(pixelRow(last), width, pixelRow(y));
        painter.paintLines(row, columns, image);
    }
    const Point corner = view.origin + skipped * view.imagePixel;
    canvas.image(image, {corner.x, corner.y, image.width * view.imagePixel, image.height * view.imagePixel});
    if (plan.maze.style() == Style::walls) {
        const Rect whole = view.whole();
        canvas.outline({whole.x, whole.y, whole.width + view.imagePixel, whole.height + view.imagePixel}, 0,
                       view.imagePixel, flatColors.block);
    }
}

} // namespace clew
