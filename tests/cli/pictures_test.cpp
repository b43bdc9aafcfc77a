// Reading PNG mazes, and exporting pictures.

#include "game/pictures/entrance_gaps.hpp"
#include "game/pictures/export.hpp"
#include "game/pictures/native/cairo_handles.hpp"
#include "game/storage/library/maze_file.hpp"
#include "tests/cli/reading.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

#include <png.h>

#include <cstring>

namespace clew::test {
namespace {

/// Navy blocks, `scale` pixels a side, on a floor that is pale yellow or transparent.
std::string pngOf(const Maze& maze, int scale, int margin, bool transparent) {
    const CairoSurface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32,
                                                          maze.size().columns * scale + 3 * margin,
                                                          maze.size().rows * scale + 2 * margin));
    const CairoContext pen(cairo_create(surface.get()));
    cairo_set_source_rgba(pen.get(), 1, 1, 0.6, transparent ? 0 : 1);
    cairo_paint(pen.get());
    cairo_set_source_rgb(pen.get(), 0.1, 0.1, 0.6);
    for (const Square square : everySquare(maze.size())) {
        if (maze.isSolid(square))
            cairo_rectangle(pen.get(), margin + square.column * scale, margin + square.row * scale, scale,
                            scale);
    }
    cairo_fill(pen.get());

    std::string bytes;
    const auto append = [](void* to, const unsigned char* data, unsigned length) {
        static_cast<std::string*>(to)->append(reinterpret_cast<const char*>(data), length);
        return CAIRO_STATUS_SUCCESS;
    };
    cairo_surface_write_to_png_stream(surface.get(), append, &bytes);
    return bytes;
}

/// One grey byte a block: black walls, and a floor that is dark too but is named as the transparent colour.
std::string keyedPngOf(const Maze& maze) {
    constexpr png_byte key = 40;
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp self, png_bytep data, std::size_t length) {
        static_cast<std::string*>(png_get_io_ptr(self))->append(reinterpret_cast<const char*>(data), length);
    };
    png_set_write_fn(png, &bytes, append, nullptr);
    png_set_IHDR(png, info, static_cast<png_uint_32>(maze.size().columns),
                 static_cast<png_uint_32>(maze.size().rows), 8, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_color_16 transparent{.gray = key};
    png_set_tRNS(png, info, nullptr, 0, &transparent);
    png_write_info(png, info);
    std::vector<png_byte> row;
    for (const Square square : everySquare(maze.size())) {
        row.push_back(maze.isSolid(square) ? 0 : key);
        if (square.column == maze.size().last().column) png_write_row(png, std::exchange(row, {}).data());
    }
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

std::string refusalOf(std::string_view bytes,
                      const ReadOptions& options = {.importChoices = {.pixels = true}}) {
    try {
        decodeMaze(bytes, options);
        return "accepted";
    } catch (const FormatError& error) {
        return error.what();
    }
}

/// An exported PNG, looked at by the maze's own coordinates.
class Exported {
public:
    Exported(const Maze& maze, bool solve) : size_(maze.size()) {
        const std::string bytes = exportPicture(std::array{Sheet{"", {maze}}}, {.solve = solve});
        std::string_view rest = bytes;
        const auto read = [](void* from, unsigned char* into, unsigned length) {
            auto& left = *static_cast<std::string_view*>(from);
            std::memcpy(into, left.data(), length);
            left.remove_prefix(length);
            return CAIRO_STATUS_SUCCESS;
        };
        image_.reset(cairo_image_surface_create_from_png_stream(read, &rest));
    }

    /// The colour as 0xRRGGBB, `distance` squares from the middle of a square.
    std::uint32_t at(Square square, Direction side = Direction::up, double distance = 0) const {
        constexpr int pixels = 48;
        constexpr int heading = 84;
        const int left = (cairo_image_surface_get_width(image_.get()) - pixels * size_.columns) / 2;
        const Square middle{left + square.column * pixels + pixels / 2,
                            heading + square.row * pixels + pixels / 2};
        const auto [x, y] = next(middle, side, static_cast<int>(distance * pixels));
        std::uint32_t colour = 0;
        std::memcpy(&colour,
                    cairo_image_surface_get_data(image_.get()) +
                        y * cairo_image_surface_get_stride(image_.get()) + 4 * x,
                    4);
        return colour & 0xFFFFFFU;
    }

private:
    Size size_;
    CairoSurface image_;
};

constexpr std::uint32_t whitePaper = 0xFFFFFF;

bool isInk(std::uint32_t colour) {
    return colour < 0x400000;
}

int occurrences(std::string_view text, std::string_view part) {
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

TEST_CASE("By its pixels, a PNG is trimmed and reduced to its block maze") {
    const Maze maze = blockMaze({"XSXXXX", "X..X.X", "XX...X", "XXXXFX"});
    const Reading reading = decodeMaze(pngOf(maze, GENERATE(1, 2, 7), GENERATE(0, 5), GENERATE(false, true)),
                                       {.importChoices = {.pixels = true}});
    CHECK(reading.maze == maze);
    CHECK(reading.format == "picture");
    CHECK_FALSE(reading.plain);
}

TEST_CASE("A grey PNG's transparent colour is white, and its decoder's warnings are not shown") {
    using namespace std::string_view_literals;
    const Maze maze = blockMaze({"XSXXXX", "X..X.X", "XX...X", "XXXXFX"});
    std::string png = keyedPngOf(maze);
    CHECK(decodeMaze(png, {.importChoices = {.pixels = true}}).maze == maze);

    const Shell shell;
    shell.write("warns.png", png.insert(33, "\0\0\0\3tEXta\0bWRNG"sv)); // with a wrong checksum
    const Ran ran = shell.run("maze warns.png --pixels");
    CHECK(ran.status == 0);
    CHECK(ran.err.empty());
}

TEST_CASE("A picture that there is no decoder for is named") {
    using namespace std::string_view_literals;
    for (const auto& [bytes, name] : {std::pair{"\0\0\0\x18"
                                                "ftypheic\0\0\0\0mif1heic"sv,
                                                "HEIC"},
                                      {"\0\0\0\x18"
                                       "ftypmif1\0\0\0\0mif1avif"sv,
                                       "AVIF"},
                                      {"II*\0\x08\0\0\0"sv, "TIFF"},
                                      {"MM\0*\0\0\0\x08"sv, "TIFF"}}) {
        CHECK(has(refusalOf(bytes, {}), name));
        CHECK(has(refusalOf(bytes, {}), "save it as PNG or JPEG"));
    }
}

TEST_CASE("A PNG that is damaged, blank or too large is refused") {
    std::string bytes = pngOf(blockMaze({"XSX", "XFX"}), 1, 0, false);
    CHECK(has(refusalOf(bytes.substr(0, 12)), "damaged"));
    CHECK(has(refusalOf(bytes.substr(0, 45)), "damaged"));
    CHECK(has(refusalOf(bytes, {.squareLimit = 5, .importChoices = {.pixels = true}}), "limit of 5"));
    CHECK(has(refusalOf(bytes.replace(18, 1, "\x90")), "limit of 32767 pixels"));
    CHECK(has(refusalOf(bytes.replace(16, 8, 8, '\xFF')), "limit of 100 million"));
    CHECK(has(refusalOf(pngOf(blockMaze({"SF"}), 1, 0, false)), "no dark pixel"));
    CHECK(has(refusalOf(pngOf(blockMaze({"SXF"}), 3, 1, false)), "one dark shape"));
}

TEST_CASE("An exported picture has ink exactly where the maze has walls") {
    const Maze maze =
        generate(generatorKinds().front(), {{7, 5}, "ink", 0.5, GENERATE(Style::walls, Style::blocks)});
    const Exported picture(maze, false);
    for (const Square square : everySquare(maze.size())) {
        CAPTURE(square.column, square.row);
        CHECK((picture.at(square, Direction::up, 0.23) == whitePaper) ==
              (!maze.isSolid(square) && !maze.isEnd(square)));
        if (maze.style() == Style::blocks) continue;
        for (const Direction side : directions)
            CHECK(isInk(picture.at(square, side, 0.5)) == !maze.isOpen(square, side));
    }
}

TEST_CASE("The solution is drawn only when it is asked for") {
    const Maze maze = readMaze(smallFile).maze;
    CHECK(Exported(maze, false).at({1, 1}) == whitePaper);
    CHECK(Exported(maze, true).at({1, 1}) != whitePaper);
    CHECK(Exported(maze, true).at({0, 1}) == whitePaper);
}

TEST_CASE("Rock is blank paper with no walls inside it, and walls are pure black") {
    const Exported picture(readMaze("2 2\n0 0\n1 0\nL_\nLL\n").maze, false);
    CHECK(picture.at({0, 1}) == whitePaper);
    CHECK(picture.at({0, 1}, Direction::right, 0.5) == whitePaper);
    CHECK(picture.at({0, 1}, Direction::up, 0.5) == 0);
}

std::string exportedSvg(const std::string& title, Size size) {
    return exportPicture(std::array{Sheet{title, {Maze::open(size)}}}, {.format = PictureFormat::svg});
}

/// Of the title, which is the first text.
double titleAttribute(const std::string& svg, const std::string& name) {
    const std::size_t begin = svg.find("<text");
    const std::string tag = svg.substr(begin, svg.find('>', begin) - begin);
    REQUIRE(has(tag, name));
    return std::stod(tag.substr(tag.find('"', tag.find(name)) + 1));
}

TEST_CASE("An SVG joins walls into long strokes") {
    CHECK(occurrences(exportedSvg("a", {30, 30}), "L") == occurrences(exportedSvg("a", {3, 3}), "L"));
}

TEST_CASE("An SVG keeps its half pixels at the far end of a wide maze") {
    CHECK(has(exportedSvg("a", {30'000, 1}), "L120036.5 "));
}

TEST_CASE("The title of an SVG stays text, and is never markup") {
    CHECK(has(exportedSvg("a<b>&c\xFF\n\xEF\xBF\xBF 迷路", {3, 3}),
              ">a&lt;b&gt;&amp;c\uFFFD\uFFFD\uFFFD 迷路</text>"));
}

TEST_CASE("A long title in an SVG shrinks to fit, by the width of its letters") {
    const std::string narrow = exportedSvg(std::string(100, 'i'), {3, 3});
    const std::string wide = exportedSvg(std::string(100, 'W'), {3, 3});
    CHECK(titleAttribute(exportedSvg("W", {3, 3}), "font-size") == 20);
    CHECK(titleAttribute(narrow, "font-size") < 20);
    CHECK(titleAttribute(wide, "font-size") < titleAttribute(narrow, "font-size") / 2);
    CHECK(titleAttribute(wide, "textLength") == 280);
}

TEST_CASE("An exported SVG is called that when it is read as a maze") {
    const Shell shell;
    shell.checkRefused("maze export small.txt -o a.svg && maze - <a.svg", "SVG");
}

TEST_CASE("An end gets a gateway only where the way to the margin is clear") {
    const Level level{
        blockMaze({"XXXXXXX", "XXXXXXX", "XXS...X", "XXXXX.X", "XX.F..X", "XX.X..X", "XX....X", "XXXXXXX"})};
    const Grid<Flag> blank = blankSquaresOf(level);
    CHECK(blank[Square{0, 3}] == Flag::yes);
    CHECK(blank[Square{1, 3}] == Flag::no);
    const EntranceGap entrance =
        entranceGapAt(level.maze, blank, level.maze.start()).value_or(EntranceGap{{}, Direction::down});
    CHECK(entrance.last == Square{2, 1});
    CHECK(entrance.out == Direction::up);
    CHECK_FALSE(entranceGapAt(level.maze, blank, level.maze.finish()));
}

TEST_CASE("A picture that its format cannot hold is refused") {
    const std::array wide{Sheet{"wide", {Maze::open({100'001, 1})}}};
    CHECK_THROWS_AS(
        exportPicture(wide, {.format = GENERATE(PictureFormat::png, PictureFormat::svg, PictureFormat::pdf)}),
        ExportError);

    const std::vector<Sheet> two(2, {"small", {Maze::open({2, 2})}});
    CHECK_THROWS_AS(exportPicture(two, {.format = PictureFormat::svg}), ExportError);
    CHECK_THROWS_AS(exportPicture(std::span(two).first(1), {.answers = true}), ExportError);
}

TEST_CASE("An export reports progress and can be stopped") {
    const std::vector<Sheet> sheets(2, {"small", {Maze::open({4, 4})}});
    const ExportOptions options{.format = PictureFormat::pdf, .answers = true};
    double last = 0;
    exportPicture(sheets, options, [&](double share) { CHECK(std::exchange(last, share) <= share); });
    CHECK(last == 1);
    CHECK_THROWS_AS(exportPicture(sheets, options, [](double) { throw std::logic_error("stop"); }),
                    std::logic_error);
}

} // namespace
} // namespace clew::test
