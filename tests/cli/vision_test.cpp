// Mazes are drawn, the pictures are spoiled, and the same mazes must be read from them.

#include "engine/analysis/analysis.hpp"
#include "engine/shapes/outlines.hpp"
#include "engine/shapes/shaped_maze.hpp"
#include "engine/vision/find_maze.hpp"
#include "engine/vision/pixel_maze.hpp"
#include "game/pictures/decoding.hpp"
#include "game/pictures/export.hpp"
#include "game/storage/library/maze_file.hpp"
#include "game/system/files.hpp"
#include "tests/cli/drawn_pictures.hpp"
#include "tests/cli/reading.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"
#include "tests/support/sample_puzzles.hpp"
#include "tests/support/scratch_folder.hpp"

#include <SDL_image.h>

namespace clew::test {
namespace {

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

std::optional<Maze> mazeIn(const Raster& raster) {
    const std::optional<FoundMaze> found = findMaze(raster);
    return found ? std::optional(found->maze) : std::nullopt;
}

Style styleFor(std::uint64_t seed) {
    return seed % 3 == 0 ? Style::blocks : Style::walls;
}

Look anyLook(Random& random) {
    return {.pitch = 12 + random.below(80) / 10.0, .lineWidth = 0.1 + random.below(10) / 100.0};
}

Raster renderedPage(const Maze& maze, int dotsToTheInch) {
    const Shell shell;
    shell.write("page.pdf", exportPicture(std::array{Sheet{"A page", {maze}}},
                                          {.format = PictureFormat::pdf, .paper = Paper::a5}));
    const Ran ran =
        shell.run(fmt::format("pdftoppm -r {} -jpeg -jpegopt quality=95 page.pdf", dotsToTheInch));
    return decodePicture(ran.out, 10'000'000);
}

TEST_CASE("A spoiled picture gives the maze that was drawn") {
    constexpr std::array<std::pair<std::uint32_t, std::uint32_t>, 4> colours{
        {{0, 0xFFFFFF}, {0x202060, 0xFFFBE8}, {0xF0F0F0, 0x101018}, {0x606060, 0xE8E8E8}}};
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Maze maze = anyMaze(styleFor(seed), random);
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

TEST_CASE("A picture's squares may be oblong, up to two to one") {
    for (std::uint64_t seed = 0; seed < 18; ++seed) {
        Random random(seed);
        const Maze maze = anyMaze(styleFor(seed), random);
        Look look = anyLook(random);
        look.widening = std::array{9 / 8.0, 4 / 3.0, 1.5, 2.0, 0.5, 0.7}.at(seed / 3);
        look.pitch /= std::min(look.widening, 1.0);
        look.lineWidth *= std::min(look.widening, 1.0);
        look.isStretched = look.widening > 1 && random.coin();
        CAPTURE(seed);
        CHECK(mazeIn(drawn(maze, look)) == maze);
    }
    Random random("long");
    for (const double widening : {3.0, 4.0})
        CHECK_FALSE(mazeIn(drawn(anyMaze(Style::walls, random), {.widening = widening})));
}

TEST_CASE("A picture is not read on a coarser grid that only nearly fits") {
    const Maze maze =
        GENERATE(readMaze("4 3\n0 0\n3 2\n|___\nL__.\nL___\n").maze,
                 blockMaze({"XXXXXXX", "XS....X", "XXX.XXX", "X.....X", "XXX.XXX", "X....FX", "XXXXXXX"}));
    CHECK(mazeIn(drawn(maze, {.pitch = 19.3, .lineWidth = 0.18})) == maze);
}

TEST_CASE("Arrows at a picture's gaps tell its start from its finish, and do not shape the grid") {
    for (std::uint64_t seed = 0; seed < 18; ++seed) {
        Random random(seed);
        const Maze maze = anyMazeToCross(styleFor(seed), random);
        Look look = anyLook(random);
        look.ends = DrawnEnds::arrows;
        look.arrowTip = random.below(60) / 100.0 - 0.15;
        CAPTURE(seed);
        CHECK(mazeIn(drawn(maze, look)) == maze);
    }
}

TEST_CASE("A picture of a page of our own PDF is the same maze") {
    const int dotsToTheInch = GENERATE(100, 130, 150, 200, 300);
    Random random(static_cast<std::uint64_t>(dotsToTheInch));
    // Gateways at two corners, badges, and gateways anywhere.
    const Maze maze = dotsToTheInch == 150 ? generate(generatorKinds().front(), {{12, 9}, "page"})
                      : dotsToTheInch == 130
                          ? anyMaze(Style::walls, random)
                          : anyMazeToCross(dotsToTheInch == 200 ? Style::blocks : Style::walls, random);
    CAPTURE(dotsToTheInch);
    CHECK(mazeIn(renderedPage(maze, dotsToTheInch)) == maze);
}

TEST_CASE("A picture of a page of a book is the same maze, in colour and in grey") {
    const int seed = GENERATE(range(0, 8));
    CAPTURE(seed);
    Random random(static_cast<std::uint64_t>(seed));
    const Maze maze = seed % 4 == 0   ? anyMaze(Style::walls, random)
                      : seed % 4 == 1 ? generateInShape(stencilOf(StockShape::circle),
                                                        generatorKinds().front(), {{22, 22}, "book"})
                                      : anyMazeToCross(seed % 4 == 2 ? Style::walls : Style::blocks, random);
    const std::array sheets{
        Sheet{"The story", {maze, {.idea = "Once upon a time, there was a ball of wool."}}}};
    const bool isBound = maze.size().rows >= maze.size().columns; // a wide one would be rotated
    const Shell shell;
    shell.write(
        "book.pdf",
        exportPicture(sheets, {.format = PictureFormat::pdf, .answers = isBound, .paper = Paper::a5}));
    const Raster page = decodePicture(shell.run("pdftoppm -r 130 -l 1 -png book.pdf").out, 10'000'000);
    for (const Raster& picture : {page, decodePicture(exportPicture(sheets, {}), 10'000'000)}) {
        CHECK(mazeIn(picture) == maze);
        CHECK(mazeIn(inGrey(picture)) == maze);
    }
}

TEST_CASE("A picture that is a little askew is straightened") {
    Random random("scan");
    for (const double tilt : {-0.04, -0.01, 0.025}) {
        const Maze maze = anyMaze(tilt > 0 ? Style::blocks : Style::walls, random);
        CHECK(readFrom(encoded(drawn(maze, {.tilt = tilt}), 0)) == writeMaze(maze));
    }
}

TEST_CASE("A picture's floor may be shaded square by square") {
    for (std::uint64_t seed = 0; seed < 9; ++seed) {
        Random random(seed);
        const Maze maze = anyMazeToCross(styleFor(seed), random);
        Look look = anyLook(random);
        look.ends = DrawnEnds::arrows;
        look.floor = anyShading(std::array{0x008000U, 0x909090U, 0xFFC060U}.at(seed / 3), random);
        CAPTURE(seed);
        CHECK(mazeIn(drawn(maze, look)) == maze);
    }
}

TEST_CASE("A picture that is no upright square maze is refused") {
    Random random("no maze");
    for (const Style style : {Style::walls, Style::blocks})
        CHECK(has(readFrom(encoded(drawn(anyMaze(style, random), {.tilt = 0.12}), 0)), "no square grid"));
    CHECK_FALSE(findMaze(Raster{{200, 150}}));
    for (int round = 0; round < 8; ++round) {
        CAPTURE(round);
        CHECK_FALSE(findMaze(freehandCorridor(random)));
        CHECK_FALSE(findMaze(roundMaze(random)));
        CHECK_FALSE(findMaze(noise(random)));
    }
}

TEST_CASE("By its pixels, a round picture has no way round the outside, and its ends are its two gaps") {
    Random random(GENERATE(1U, 2U, 3U, 4U));
    CHECK_FALSE(mazeOfPixels(roundMaze(random, 1)).hasEnds);
    CHECK_FALSE(mazeOfPixels(roundMaze(random, 3)).hasEnds);

    const FoundMaze found = mazeOfPixels(roundMaze(random, 2));
    const Maze& maze = found.maze;
    REQUIRE(found.hasEnds);
    const Grid<Flag> reached = reachableFrom(maze, maze.start());
    CHECK(reached[maze.finish()] == Flag::yes);
    CHECK(gridDistance(maze.start(), maze.finish()) > 0.9 * maze.size().columns);
    const Square middle{maze.size().columns / 2, maze.size().rows / 2};
    const auto isBeyond = [&](Square square) {
        return reached[square] == Flag::yes && std::sqrt(squaredDistance(square, middle)) > middle.column + 2;
    };
    int beyond = 0;
    for (const Square square : everySquare(maze.size())) beyond += int{isBeyond(square)};
    CHECK(beyond == 0);
}

TEST_CASE("By its pixels, a picture's coloured marks are its ends") {
    Random random("marks");
    const Maze maze = anyMaze(Style::blocks, random);
    const FoundMaze found = mazeOfPixels(drawn(maze, {.pitch = 4, .ends = DrawnEnds::fills}));
    CHECK(found.hasEnds);
    CHECK(found.maze == maze);
}

TEST_CASE("The command asks for the ends of a picture that shows none") {
    Random random("ask");
    const Raster round = roundMaze(random);
    const Shell shell;
    shell.write("round.png", encoded(round, 0));
    shell.checkRefused("maze round.png --pixels", "--from and --to");
    const int middle = mazeOfPixels(round).maze.size().columns / 2;
    shell.checkRefused(fmt::format("maze round.png --pixels --from 0,0 --to {0},{0}", middle), "is a wall");
    CHECK(has(
        shell
            .run(fmt::format("maze round.png --pixels --solver shortest --json --from {0},{0} --to {0},{1}",
                             middle, middle + 2))
            .out,
        R"("moves":2,)"));
}

TEST_CASE("A JPEG picture is turned as its Exif says") {
    using namespace std::string_literals;
    Random random("exif");
    const Maze maze = anyMaze(Style::walls, random);
    const Raster shown = drawn(maze, {});
    const auto [right, bottom] = shown.size.last();
    // Where the stored picture's first row and first column are shown, for the orientations 1 to 8.
    for (char orientation = 1;
         const std::string_view sides : {"TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB"}) {
        const bool isOnItsSide = sides[0] == 'L' || sides[0] == 'R';
        Raster stored{isOnItsSide ? Size{shown.size.rows, shown.size.columns} : shown.size};
        for (auto pixel = stored.pixels.begin(); const Square at : everySquare(stored.size)) {
            const auto [x, y] = isOnItsSide ? Square{at.row, at.column} : at;
            *pixel++ = shown.at({has(sides, "R") ? right - x : x, has(sides, "B") ? bottom - y : y});
        }
        const std::string exif = "\xFF\xE1\0\x22"s +
                                 "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + orientation++ +
                                 std::string(6, '\0');
        CAPTURE(sides);
        CHECK(readFrom(encoded(stored, 90).insert(2, exif)) == writeMaze(maze));
    }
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

TEST_CASE("A name is read back from its page, in spite of its tint and its heavy outline") {
    // These have no hole, such as an O's, which is read as a room with no door.
    const Maze maze = generateInShape(stencilOfText(GENERATE("Emily", "Luke", "Kim")),
                                      generatorKinds().front(), {{1, 1}, "name"});
    const Raster png = decodePicture(exportPicture(std::array{Sheet{"", {maze}}}, {}), 10'000'000);
    CHECK(mazeIn(png) == maze);
    CHECK(mazeIn(inGrey(png)) == maze);
    CHECK(mazeIn(renderedPage(maze, 150)) == maze);
}

TEST_CASE("A grey copy of an exported picture is the same maze, with S and F told apart") {
    Random random("grey");
    Maze maze = anyMaze(GENERATE(Style::walls, Style::blocks), random);
    for (int turn = 0; turn < 2; ++turn) {
        const Square start = maze.start();
        maze.setStart(maze.finish());
        maze.setFinish(start);
        CHECK(mazeIn(inGrey(decodePicture(exportPicture(std::array{Sheet{"", {maze}}}, {}), 10'000'000))) ==
              maze);
    }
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
    CHECK_FALSE(mazeIn(inGrey(decodePicture(png, 10'000'000))));
}

} // namespace
} // namespace clew::test
