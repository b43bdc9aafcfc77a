// Mazes are drawn, the pictures are spoiled, and the same mazes must be read from them.

#include "engine/maze/restyle.hpp"
#include "engine/shapes/outlines.hpp"
#include "engine/shapes/shaped_maze.hpp"
#include "engine/vision/find_maze.hpp"
#include "game/pictures/decoding.hpp"
#include "game/pictures/export.hpp"
#include "game/pictures/native/cairo_handles.hpp"
#include "game/storage/maze_file.hpp"
#include "game/system/files.hpp"
#include "tests/cli/reading.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"
#include "tests/support/sample_puzzles.hpp"
#include "tests/support/scratch_folder.hpp"

#include <SDL_image.h>

#include <numbers>

namespace clew::test {
namespace {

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

struct Look {
    double pitch = 16;
    double margin = 40;
    std::uint32_t ink = 0;
    std::uint32_t ground = 0xFFFFFF;
    bool hasTitle = false;
    bool hasSpecks = false;
    double tilt = 0;
};

void drawWalls(cairo_t* pen, const Maze& maze) {
    for (const Square square : everySquare(maze.size())) {
        const auto [x, y] = square;
        if (maze.isSolid(square)) cairo_rectangle(pen, x, y, 1, 1);
        if (maze.style() == Style::blocks) continue;
        constexpr double half = 0.08;
        for (const int far : {0, 1}) {
            if (!maze.isOpen(square, far == 1 ? Direction::down : Direction::up))
                cairo_rectangle(pen, x - half, y + far - half, 1 + 2 * half, 2 * half);
            if (!maze.isOpen(square, far == 1 ? Direction::right : Direction::left))
                cairo_rectangle(pen, x + far - half, y - half, 2 * half, 1 + 2 * half);
        }
    }
    cairo_fill(pen);
}

Raster drawn(const Maze& maze, const Look& look) {
    const auto sideOf = [&](int squares) { return static_cast<int>(squares * look.pitch + 2 * look.margin); };
    Drawing drawing{{{sideOf(maze.size().columns), sideOf(maze.size().rows)}}};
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
    cairo_scale(pen, look.pitch, look.pitch);
    drawWalls(pen, maze);
    for (const auto& [end, colour] : {std::pair{maze.start(), 0x10A040U}, {maze.finish(), 0xE02020U}}) {
        cairo_arc(drawing.in(colour), end.column + 0.5, end.row + 0.5, 0.32, 0, 2 * std::numbers::pi);
        cairo_fill(pen);
    }
    return drawing.finished();
}

Raster blurred(const Raster& sharp) {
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

/// A quality of 0 gives a PNG.
std::string encoded(Raster raster, int jpegQuality) {
    const ScratchFolder folder;
    const std::string file = folder / "picture";
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
        SDL_CreateRGBSurfaceWithFormatFrom(raster.pixels.data(), raster.size.columns, raster.size.rows, 32,
                                           4 * raster.size.columns, SDL_PIXELFORMAT_RGB888),
        SDL_FreeSurface);
    REQUIRE((jpegQuality > 0 ? IMG_SaveJPG(surface.get(), file.c_str(), jpegQuality)
                             : IMG_SavePNG(surface.get(), file.c_str())) == 0);
    return readFile(file);
}

/// The maze's file, or else why the picture was refused.
std::string readFrom(std::string_view bytes) try {
    return writeMaze(decodeMaze(bytes, {}).maze);
} catch (const FormatError& error) {
    return error.what();
}

Maze anyMaze(Style style, Random& random) {
    const Recipe recipe{
        {6 + random.below(10), 6 + random.below(10)}, std::to_string(random.bits()), random.coin() ? 0 : 0.3};
    Maze maze = generate(generatorKinds()[random.below(generatorKinds().size())], recipe);
    maze.setStart({random.below(3), random.below(6)});
    maze.setFinish({3 + random.below(3), random.below(6)});
    return restyled(maze, style);
}

TEST_CASE("A spoiled picture gives the maze that was drawn") {
    constexpr std::array<std::pair<std::uint32_t, std::uint32_t>, 4> colours{
        {{0, 0xFFFFFF}, {0x202060, 0xFFFBE8}, {0xF0F0F0, 0x101018}, {0x606060, 0xE8E8E8}}};
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Maze maze = anyMaze(seed % 3 == 0 ? Style::blocks : Style::walls, random);
        const auto [ink, ground] = colours.at(random.below(colours.size()));
        const Look look{12 + random.below(140) / 10.0,
                        34 + random.below(200) / 10.0,
                        ink,
                        ground,
                        random.coin(),
                        random.coin()};
        const bool isBlurred = random.coin();
        const int quality = random.coin() ? 0 : 60 + random.below(35);
        CAPTURE(seed, look.pitch, ink, isBlurred, quality);
        const Raster sharp = drawn(maze, look);
        CHECK(readFrom(encoded(isBlurred ? blurred(sharp) : sharp, quality)) == writeMaze(maze));
    }
}

TEST_CASE("A picture that is no upright square maze is refused") {
    Random random("no maze");
    CHECK_FALSE(findMaze(drawn(anyMaze(Style::walls, random), {.tilt = 0.1})));
    CHECK_FALSE(findMaze(drawn(anyMaze(Style::blocks, random), {.tilt = 0.05})));

    Raster noise{{200, 150}};
    CHECK_FALSE(findMaze(noise));
    for (std::uint32_t& pixel : noise.pixels) pixel = random.below(0x1000000U);
    CHECK_FALSE(findMaze(noise));

    Drawing rings{{{300, 300}}};
    cairo_paint(rings.in(0xFFFFFF));
    for (int ring = 1; ring < 9; ++ring) {
        cairo_arc(rings.in(0), 150, 150, 16 * ring, ring, ring + 6);
        cairo_stroke(rings.context.get());
    }
    CHECK(has(readFrom(encoded(rings.finished(), 0)), "no square grid"));
}

TEST_CASE("A picture that is cut short is refused, or is whole enough to be right") {
    Random random("cut");
    const Maze maze = anyMaze(Style::walls, random);
    const std::string bytes = encoded(drawn(maze, {}), GENERATE(0, 90));
    for (std::size_t length = 20; length < bytes.size(); length += length / 3) {
        const std::string read = readFrom(bytes.substr(0, length));
        CAPTURE(length, read);
        CHECK((has(read, "damaged") || has(read, "no square grid") || read == writeMaze(maze)));
    }
}

TEST_CASE("An exported PNG reads back whole, and a copy of its pixels as the same maze") {
    Random random("export");
    const std::array mazes{
        anyMaze(Style::walls, random), anyMaze(Style::blocks, random),
        generateInShape(stencilOf(StockShape::circle), generatorKinds().front(), {{20, 20}, "round"})};
    const Level level{mazes.at(GENERATE(0U, 1U, 2U)), {.title = "A title"}};
    const std::string png = exportPicture(std::array{Sheet{"A title", level}}, {});
    CHECK(decodeMaze(png, {}).level() == level);
    CHECK(readFrom(encoded(decodePicture(png, 10'000'000), GENERATE(0, 85))) == writeMaze(level.maze));
}

TEST_CASE("An exported puzzle is never read as its walls alone") {
    const Level puzzle =
        readMaze(
            GENERATE(std::string_view(stallFile),
                     std::string_view("5 3\n2 1\n4 1\n|_...\n|.|..\nL____\n\npieces:\n.....\n.....\n....M\n"),
                     std::string_view("3 2\n0 0\n2 1\n|.|\nL__\n\npieces:\n.~~\n~~.\n")))
            .level();
    const std::string png = exportPicture(std::array{Sheet{"Stall", puzzle}}, {});
    CHECK(decodeMaze(png, {}).level() == puzzle);
    CHECK(has(readFrom(encoded(decodePicture(png, 10'000'000), 0)), "no square grid"));
}

} // namespace
} // namespace clew::test
