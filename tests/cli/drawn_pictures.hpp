#pragma once

// Seeded pictures of mazes, as other programs, printers and scanners make them, and drawings of no maze.

#include "engine/generators/catalogue.hpp"
#include "engine/maze/restyle.hpp"
#include "engine/vision/raster.hpp"
#include "game/pictures/native/cairo_handles.hpp"

#include <cmath>
#include <functional>
#include <numbers>

namespace clew::test {

/// A raster, and a Cairo pen that draws on it.
struct Drawing {
    Raster raster;
    CairoSurface surface{cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(raster.pixels.data()), CAIRO_FORMAT_RGB24, raster.size.columns,
        raster.size.rows, 4 * raster.size.columns)};
    CairoContext context{cairo_create(surface.get())};

    cairo_t* in(std::uint32_t rgb) const {
        cairo_set_source_rgb(context.get(), (rgb >> 16U) / 255.0, (rgb >> 8U & 255U) / 255.0,
                             (rgb & 255U) / 255.0);
        return context.get();
    }
    Raster finished() {
        cairo_surface_flush(surface.get());
        for (std::uint32_t& pixel : raster.pixels) pixel &= 0xFFFFFFU;
        return raster;
    }
};

enum class DrawnEnds : std::uint8_t { discs, fills, arrows };

struct Look {
    double pitch = 16;
    double margin = 40;
    std::uint32_t ink = 0;
    std::uint32_t ground = 0xFFFFFF;
    bool hasTitle = false;
    bool hasSpecks = false;
    double tilt = 0;
    double widening = 1;      ///< A square's width over its height.
    bool isStretched = false; ///< Its walls are widened with it.
    double lineWidth = 0.16;  ///< In squares.
    DrawnEnds ends = DrawnEnds::discs;
    double arrowTip = 0.2; ///< How far outside the maze an arrow comes, in squares. Below 0 it pokes in.
    std::function<std::uint32_t(Square)> floor = {};
};

/// Which way the outside is, from a square on the border.
inline Direction wayOutOf(const Maze& maze, Square end) {
    if (end.row == 0) return Direction::up;
    if (end.row == maze.size().last().row) return Direction::down;
    return end.column == 0 ? Direction::left : Direction::right;
}

inline void drawWalls(cairo_t* pen, const Maze& maze, const Look& look) {
    const double tall = look.lineWidth / 2;
    const double wide = look.isStretched ? tall : tall / look.widening;
    const auto isWall = [&](Square square, Direction side) {
        const bool isGap =
            look.ends == DrawnEnds::arrows && maze.isEnd(square) && side == wayOutOf(maze, square);
        return !isGap && !maze.isOpen(square, side);
    };
    for (const Square square : everySquare(maze.size())) {
        const auto [x, y] = square;
        if (maze.isSolid(square)) cairo_rectangle(pen, x, y, 1, 1);
        if (maze.style() == Style::blocks) continue;
        for (const int far : {0, 1}) {
            if (isWall(square, far == 1 ? Direction::down : Direction::up))
                cairo_rectangle(pen, x - wide, y + far - tall, 1 + 2 * wide, 2 * tall);
            if (isWall(square, far == 1 ? Direction::right : Direction::left))
                cairo_rectangle(pen, x + far - wide, y - tall, 2 * wide, 1 + 2 * tall);
        }
    }
    cairo_fill(pen);
}

inline void drawArrow(cairo_t* pen, const Maze& maze, Square end, double distance) {
    const Square way = next({}, wayOutOf(maze, end));
    for (const auto& [fromTip, aside] : std::initializer_list<std::pair<double, double>>{
             {0, 0}, {0.4, 0.28}, {0.4, 0.06}, {1, 0.06}, {1, -0.06}, {0.4, -0.06}, {0.4, -0.28}}) {
        const double out = 0.5 + distance + (end == maze.start() ? fromTip : 1 - fromTip);
        cairo_line_to(pen, end.column + 0.5 + out * way.column + aside * way.row,
                      end.row + 0.5 + out * way.row + aside * way.column);
    }
    cairo_fill(pen);
}

inline Raster drawn(const Maze& maze, const Look& look) {
    const double width = look.pitch * look.widening;
    Drawing drawing{{{static_cast<int>(maze.size().columns * width + 2 * look.margin),
                      static_cast<int>(maze.size().rows * look.pitch + 2 * look.margin)}}};
    cairo_paint(drawing.in(look.ground));
    cairo_t* pen = drawing.in(look.ink);
    if (look.hasTitle) {
        cairo_set_font_size(pen, 15);
        cairo_move_to(pen, look.margin + 9, 18);
        cairo_show_text(pen, "Maze no. 7");
    }
    for (int speck = 0; look.hasSpecks && speck < 4; ++speck)
        cairo_rectangle(pen, 3 + 5 * speck, 30 + 23 * speck, 2, 2);
    cairo_fill(pen);
    cairo_translate(pen, look.margin, look.margin);
    cairo_rotate(pen, look.tilt);
    cairo_scale(pen, width, look.pitch);
    const auto fill = [&](Square square, std::uint32_t rgb) {
        cairo_set_antialias(pen, CAIRO_ANTIALIAS_NONE); // which would leave seams
        cairo_rectangle(drawing.in(rgb), square.column, square.row, 1, 1);
        cairo_fill(pen);
        cairo_set_antialias(pen, CAIRO_ANTIALIAS_DEFAULT);
    };
    for (const Square square : everySquare(look.floor ? maze.size() : Size{}))
        fill(square, look.floor(square));
    for (const auto& [end, colour] : {std::pair{maze.start(), 0x10A040U}, {maze.finish(), 0xE02020U}}) {
        if (look.ends == DrawnEnds::fills) fill(end, colour);
        if (look.ends == DrawnEnds::arrows) drawArrow(drawing.in(look.ink), maze, end, look.arrowTip);
        if (look.ends != DrawnEnds::discs) continue;
        cairo_arc(drawing.in(colour), end.column + 0.5, end.row + 0.5, 0.32, 0, 2 * std::numbers::pi);
        cairo_fill(pen);
    }
    drawWalls(drawing.in(look.ink), maze, look);
    return drawing.finished();
}

inline Raster blurred(const Raster& sharp) {
    Raster soft = sharp;
    for (const Square pixel : everySquare(sharp.size).grown(-1)) {
        std::uint32_t rgb = 0;
        for (const unsigned shift : {0U, 8U, 16U}) {
            std::uint32_t sum = 4 * (sharp.at(pixel) >> shift & 255U);
            for (const Direction side : directions) sum += sharp.at(next(pixel, side)) >> shift & 255U;
            rgb |= sum / 8 << shift;
        }
        soft.row(pixel.row)[static_cast<std::size_t>(pixel.column)] = rgb;
    }
    return soft;
}

inline Raster inGrey(Raster raster) {
    for (std::uint32_t& pixel : raster.pixels) pixel = lightnessOf(pixel) / 1000 * 0x010101;
    return raster;
}

inline Maze anyMaze(Style style, Random& random) {
    const Recipe recipe{
        {6 + random.below(10), 6 + random.below(10)}, std::to_string(random.bits()), random.coin() ? 0 : 0.3};
    Maze maze = generate(generatorKinds()[random.below(generatorKinds().size())], recipe);
    maze.setStart({random.below(3), random.below(6)});
    maze.setFinish({3 + random.below(3), random.below(6)});
    return restyled(maze, style);
}

/// With its ends on two opposite sides, and either way round.
inline Maze anyMazeToCross(Style style, Random& random) {
    Maze maze = anyMaze(style, random);
    const Square last = maze.size().last();
    const bool isDownwards = random.coin();
    const auto along = [&] {
        const int length = isDownwards ? last.column : last.row;
        return style == Style::blocks ? 1 + 2 * random.below(length / 2) : 1 + random.below(length - 1);
    };
    std::array ends{Square{along(), 0}, Square{along(), isDownwards ? last.row : last.column}};
    for (Square& end : ends) {
        if (!isDownwards) std::swap(end.column, end.row);
        if (style == Style::blocks) maze.setSolid(end, false);
    }
    if (random.coin()) std::swap(ends[0], ends[1]);
    maze.setStart(ends[0]);
    maze.setFinish(ends[1]);
    return maze;
}

/// From white to `darkest`, as a map of distances is.
inline std::function<std::uint32_t(Square)> anyShading(std::uint32_t darkest, Random& random) {
    return [darkest, seed = random.bits()](Square square) {
        const unsigned depth =
            Random(seed + static_cast<std::uint64_t>(1000 * square.row + square.column)).below(101U);
        std::uint32_t rgb = 0;
        for (const unsigned shift : {0U, 8U, 16U})
            rgb |= (255 - (255 - (darkest >> shift & 255U)) * depth / 100) << shift;
        return rgb;
    };
}

/// Two lines that go down a staircase of uneven steps, side by side.
inline Raster freehandCorridor(Random& random) {
    const int width = 4 + random.below(12);
    std::vector<Square> bends{{0, 4}};
    for (int step = 3 + random.below(4); step > 0; --step)
        bends.push_back(bends.back() + Square{2 * width + random.below(40), 2 * width + random.below(40)});
    Drawing drawing{{{bends.back().column + 3 * width, bends.back().row + 2 * width}}};
    cairo_paint(drawing.in(0xFFFFFF));
    cairo_t* pen = drawing.in(0);
    cairo_set_antialias(pen, CAIRO_ANTIALIAS_NONE);
    cairo_set_line_width(pen, 1 + random.below(2));
    for (const int aside : {0, width}) {
        cairo_move_to(pen, 0, bends.front().row + aside);
        for (std::size_t i = 1; i < bends.size(); ++i) {
            cairo_line_to(pen, bends[i].column - aside, bends[i - 1].row + aside);
            cairo_line_to(pen, bends[i].column - aside, bends[i].row + aside);
        }
        cairo_line_to(pen, drawing.raster.size.columns, bends.back().row + aside);
        cairo_stroke(pen);
    }
    return drawing.finished();
}

/// Rings with a door in each. The outermost has `doors`, evenly spaced.
inline Raster roundMaze(Random& random, int doors = 1) {
    const int rings = 3 + random.below(6);
    const double pitch = 9 + random.below(12);
    const int side = static_cast<int>(2 * pitch * (rings + 1));
    Drawing drawing{{{side, side}}};
    cairo_paint(drawing.in(0xFFFFFF));
    cairo_set_line_width(drawing.in(0), 3);
    for (int ring = 1; ring <= rings; ++ring) {
        const double arc = 2 * std::numbers::pi / (ring == rings ? doors : 1);
        const double first = random.below(628) / 100.0;
        for (int door = 0; door < (ring == rings ? doors : 1); ++door) {
            cairo_arc(drawing.in(0), side / 2.0, side / 2.0, pitch * ring, first + door * arc,
                      first + (door + 1) * arc - 0.8 / ring);
            cairo_stroke(drawing.context.get());
        }
    }
    return drawing.finished();
}

/// Pixels of any colour, or of black and white.
inline Raster noise(Random& random) {
    Raster raster{{40 + random.below(100), 40 + random.below(100)}};
    const int darkInTen = random.coin() ? 0 : 1 + random.below(8);
    for (std::uint32_t& pixel : raster.pixels)
        pixel = darkInTen == 0 ? random.below(0x1000000U) : random.below(10) < darkInTen ? 0 : 0xFFFFFF;
    return raster;
}

} // namespace clew::test
