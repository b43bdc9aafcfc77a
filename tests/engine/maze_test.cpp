#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

#include <bit>

namespace clew::test {
namespace {

TEST_CASE("Sides counts every set of directions") {
    for (unsigned bits = 0; bits < 16; ++bits) CHECK(Sides(bits).count() == std::popcount(bits));
}

TEST_CASE("Places and squares agree on every move") {
    for (const Size size : {Size{1, 1}, {1, 4}, {4, 1}, {5, 3}}) {
        const Layout layout(size);
        for (const Square square : everySquare(size)) {
            const Place place = layout.placeOf(square);
            REQUIRE(layout.squareOf(place) == square);
            for (const Direction side : directions) {
                const Place beyond = layout.next(place, side);
                REQUIRE(beyond == layout.placeOf(next(square, side)));
                REQUIRE(indexOf(beyond) < layout.places());
                REQUIRE(layout.between(place, beyond) == side);
            }
        }
    }
}

TEST_CASE("An area gives its squares in reading order") {
    const auto squaresOf = [](Area area) {
        std::vector<Square> squares;
        for (const Square square : area) squares.push_back(square);
        return squares;
    };
    CHECK(squaresOf(Area::between({2, 1}, {1, 2})) == std::vector<Square>{{1, 1}, {2, 1}, {1, 2}, {2, 2}});
    CHECK(squaresOf(Area{{0, 0}, {1, 1}}.grown(1).within({2, 1})) == std::vector<Square>{{0, 0}, {1, 0}});
    CHECK(squaresOf(Area{{5, 0}, {2, 2}}.within({3, 3})).empty());
}

TEST_CASE("No edit breaks the rules of a maze") {
    Random random("edits");
    Maze walls = Maze::closed({5, 4});
    Maze blocks = Maze::open({5, 4}, Style::blocks);
    for (int edit = 0; edit < 500; ++edit) {
        const Square square = anySquare(walls.size(), random);
        const Direction side = random.oneOf(Sides::all());
        const bool open = random.coin();

        walls.setOpen(square, side, open);
        REQUIRE(walls.isOpen(square, side) == (open && walls.contains(next(square, side))));
        REQUIRE(keepsTheRules(walls));

        if (blocks.isEnd(square)) continue;
        blocks.setSolid(square, !open);
        REQUIRE(blocks.isPath(square) == open);
        REQUIRE(keepsTheRules(blocks));
    }
}

TEST_CASE("A block maze is decided by which squares are solid") {
    for (const auto& [name, maze] : sampleMazes()) {
        INFO(name);
        REQUIRE(keepsTheRules(maze));
        if (maze.style() != Style::blocks) continue;
        Grid<Tile> tiles(maze.size());
        for (const Square square : everySquare(maze.size())) {
            if (maze.isSolid(square)) tiles[square] = Tile::solid;
        }
        REQUIRE(Maze::ofBlocks(tiles, maze.start(), maze.finish()) == maze);
    }
}

} // namespace
} // namespace clew::test
