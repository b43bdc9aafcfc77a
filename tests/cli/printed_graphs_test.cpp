// Round, hexagonal and woven mazes on paper.

#include "engine/generators/graph_generator.hpp"
#include "engine/puzzle/graph_board.hpp"
#include "engine/shapes/shaped_maze.hpp"
#include "engine/vision/find_maze.hpp"
#include "game/pictures/decoding.hpp"
#include "game/pictures/export.hpp"
#include "game/storage/library/maze_file.hpp"
#include "tests/cli/shell.hpp"

namespace clew::test {
namespace {

constexpr std::uint32_t startColour = 0x008570;
constexpr std::uint32_t finishColour = 0xD93829;
constexpr std::uint32_t routeColour = 0xEB8A05;

bool isNearColour(std::uint32_t pixel, std::uint32_t colour, int slack = 3) {
    return std::ranges::all_of(std::array{0U, 8U, 16U}, [&](unsigned shift) {
        return std::abs(static_cast<int>(pixel >> shift & 255U) - static_cast<int>(colour >> shift & 255U)) <=
               slack;
    });
}

Raster pngOfLevel(const Level& level, const ExportOptions& options = {.width = 600}) {
    return decodePicture(exportPicture(std::array{Sheet{"", level}}, options), 10'000'000);
}

/// Pours paint on the start's colour, and lets it spread over all that is not nearly black.
bool floodReachesFinish(const Raster& picture) {
    Grid<Flag> wet(picture.size);
    std::vector<Square> edge;
    for (const Square pixel : everySquare(picture.size)) {
        if (edge.empty() && isNearColour(picture.at(pixel), startColour)) edge.push_back(pixel);
    }
    REQUIRE_FALSE(edge.empty());
    bool reached = false;
    while (!edge.empty()) {
        const Square pixel = edge.back();
        edge.pop_back();
        if (!everySquare(picture.size).grown(-1).contains(pixel)) FAIL("it leaked to the outside");
        reached = reached || isNearColour(picture.at(pixel), finishColour);
        for (const Direction side : directions) {
            const Square beside = next(pixel, side);
            if (!isNearColour(picture.at(beside), 0, 90) && std::exchange(wet[beside], Flag::yes) == Flag::no)
                edge.push_back(beside);
        }
    }
    return reached;
}

Level sampleWeave() {
    return woven(generate(generatorKinds().front(), {{11, 9}, "paper"}), 0, "paper");
}

} // namespace

TEST_CASE("A flood of a round or hexagonal picture gets from S to F, until a wall on the route is closed") {
    const int seed = GENERATE(range(0, 12));
    CAPTURE(seed);
    const GridShape shape = seed % 2 == 0 ? GridShape{RoundGrid{2 + seed}} : HexGrid{{3 + seed, 14 - seed}};
    Level level = generateGraph(generatorKinds().front(), {shape, std::to_string(seed)});
    CHECK(floodReachesFinish(pngOfLevel(level)));

    const std::vector<Square> route = cellsAlong(*level.graph, level.maze.start(), shortestWin(level).moves);
    const std::size_t step = Random(static_cast<std::uint64_t>(seed)).below(route.size() - 1);
    const Tiling& tiling = level.graph->tiling();
    level.graph->setOpen(
        tiling.sidesOf(route[step])[tiling.sideTowards(route[step], route[step + 1]).value()].wall, false);
    CHECK_FALSE(floodReachesFinish(pngOfLevel(level)));
}

TEST_CASE(
    "A round, hexagonal or woven PNG carries its level, has an answer only if asked, and is never misread") {
    const Level level =
        GENERATE(generateGraph(generatorKinds().front(), {RoundGrid{5}, "png"}),
                 generateGraph(generatorKinds().front(), {HexGrid{{8, 7}}, "png"}), sampleWeave());
    CHECK(decodeMaze(exportPicture(std::array{Sheet{"", level}}, {}), {}).level() == level);
    const auto routePixels = [](const Raster& picture) {
        return std::ranges::count_if(picture.pixels,
                                     [](std::uint32_t pixel) { return isNearColour(pixel, routeColour); });
    };
    const Raster plain = pngOfLevel(level);
    const Raster solved = pngOfLevel(level, {.solve = true, .width = 600});
    CHECK(solved.size == plain.size); // one maze, and no strip of stages
    CHECK(routePixels(solved) > routePixels(plain) + 3000);
    CHECK_FALSE(findMaze(plain));
}

TEST_CASE("A round maze is drawn with arcs") {
    const Shell shell;
    REQUIRE(shell.run("maze generate 3 --grid round | maze export - -o a.svg").status == 0);
    CHECK(has(shell.read("a.svg"), "A192 192 0 0 1 ")); // the rim, at 48 pixels to a ring
}

} // namespace clew::test
