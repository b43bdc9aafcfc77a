#include "engine/analysis/analysis.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/shapes/outlines.hpp"
#include "engine/shapes/shaped_maze.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/sample_mazes.hpp"

namespace clew::test {
namespace {

std::size_t floorOf(const Maze& maze) {
    std::size_t floor = 0;
    for (const Square square : everySquare(maze.size())) floor += maze.isRock(square) ? 0U : 1U;
    return floor;
}

bool isOnePiece(const Maze& maze) {
    return distancesFrom(maze, maze.start()).size() == floorOf(maze);
}

TEST_CASE("A word is one perfect maze with its ends at the two sides, by every generator") {
    const Style style = GENERATE(Style::walls, Style::blocks);
    for (const GeneratorKind& kind : generatorKinds()) {
        CAPTURE(kind.name);
        const Maze maze = generateInShape(stencilOfText("Zoë 4!"), kind, {{60, 24}, "word", 0, style});
        CHECK(isOnePiece(maze));
        CHECK(analyse(maze).loops == 0);
        CHECK(10 * std::abs(maze.start().column - maze.finish().column) > 9 * maze.size().columns);
    }
}

/// How many separate pieces of land lie in the rows from `top` to `bottom`.
int piecesBetween(const Grid<Flag>& land, int top, int bottom) {
    Maze band = Maze::closed(land.size());
    const auto isIn = [&](Square square) {
        return square.row >= top && square.row <= bottom && land[square] == Flag::yes;
    };
    for (const Square square : everySquare(land.size())) {
        for (const Direction side : directions) {
            if (isIn(square) && isIn(next(square, side))) band.setOpen(square, side, true);
        }
    }
    int pieces = 0;
    Grid<Flag> seen(land.size());
    for (const Square square : everySquare(land.size())) {
        if (!isIn(square) || seen[square] == Flag::yes) continue;
        ++pieces;
        for (const auto& [reached, distance] : distancesFrom(band, square)) seen[reached] = Flag::yes;
    }
    return pieces;
}

TEST_CASE("Any two letters are joined, and only above or below themselves") {
    const std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    for (const char first : letters) {
        for (const char second : letters) {
            const std::string word{first, second};
            const Grid<Flag> land = stencilOfText(word).fittedTo({1, 1});
            CAPTURE(word);
            REQUIRE(piecesBetween(land, 0, land.size().rows) == 1);
            REQUIRE(piecesBetween(land, 2, land.size().rows - 3) == 2);
        }
    }
}

TEST_CASE("A size grows only where a word needs more") {
    const Stencil name = stencilOfText("Christopher");
    CHECK(name.sizeFor({40, 30}) == Size{151, 30});
    CHECK(name.sizeFor({200, 9}) == Size{200, 19});
    CHECK(generateInShape(name, generatorKinds().front(), {{9, 9}, "long"}).size() == Size{151, 19});
    CHECK(stencilOf(StockShape::cat).sizeFor({9, 9}) == Size{9, 9});
    for (int rows = 19; rows < 70; ++rows)
        REQUIRE(isOnePiece(
            generateInShape(stencilOfText("Ñu é-Í?"), generatorKinds().front(), {{5 * rows, rows}, "a"})));
}

TEST_CASE("A shape keeps its proportions, and its parts are joined by the shortest bridge") {
    Raster picture{{50, 30}};
    for (const Square pixel : everySquare(picture.size)) {
        const bool isInBlob =
            Area{{5, 5}, {10, 10}}.contains(pixel) || Area{{25, 5}, {10, 10}}.contains(pixel);
        picture.row(pixel.row)[static_cast<std::size_t>(pixel.column)] = isInBlob ? 0xE0A000 : 0xFFFFFF;
    }
    const Maze maze =
        generateInShape(Stencil::ofDarkIn(picture), generatorKinds().front(), {{12, 12}, "blobs"});
    CHECK(isOnePiece(maze));
    CHECK(floorOf(maze) == 2 * 4 * 4 + 4);
    CHECK(maze.start() == Square{0, 4});
    CHECK(maze.finish() == Square{11, 7});
}

TEST_CASE("A braided shape stays inside its outline") {
    const Stencil circle = stencilOf(StockShape::circle);
    const Maze perfect = generateInShape(circle, generatorKinds().front(), {{20, 20}, "braid"});
    const Maze braided = generateInShape(circle, generatorKinds().front(), {{20, 20}, "braid", 1});
    CHECK(floorOf(braided) == floorOf(perfect));
    CHECK(analyse(braided).deadEnds == 0);
}

TEST_CASE("A shape that cannot be made says why") {
    CHECK_THROWS_WITH(
        stencilOfText("AЖ"),
        "there is no shape for 'Ж', expected Latin letters or digits, or a picture of the word");
    CHECK_THROWS_AS(stencilOfText("  "), ShapeError);
    CHECK_THROWS_AS(stencilOfText(std::string(41, 'A')), ShapeError);
    CHECK_THROWS_AS(stencilOf(StockShape::star).fittedTo({1, 1}), ShapeError);
}

TEST_CASE("A graft changes only the chosen squares, and leaves one maze") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Style style = seed % 2 == 0 ? Style::walls : Style::blocks;
        const Maze maze = generate(generatorKinds().front(), {{10, 8}, std::to_string(seed), 0, style});
        const Area chosen{anySquare({6, 4}, random), {4 + random.below(8), 4 + random.below(8)}};
        const Maze result = grafted(
            maze, generate(generatorKinds().back(), {{10, 8}, "donor", 0, style}),
            [&](Square square) { return chosen.contains(square); }, random);
        CHECK(isOnePiece(result));
        CHECK(result != maze);
        CHECK((style == Style::blocks || analyse(result).loops == 0));
        for (const Square square : everySquare(maze.size())) {
            if (!chosen.grown(1).contains(square)) CHECK(result.sides(square) == maze.sides(square));
            if (!chosen.contains(square)) CHECK(result.isSolid(square) == maze.isSolid(square));
        }
    }
}

} // namespace
} // namespace clew::test
