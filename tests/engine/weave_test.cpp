#include "engine/analysis/analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/generators/catalogue.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/shapes/outlines.hpp"
#include "engine/shapes/shaped_maze.hpp"
#include "tests/support/catch.hpp"

#include <set>

namespace clew::test {
namespace {

struct WovenWalk {
    std::set<Square> reached;
    std::size_t ways = 0; ///< Each is counted from both of its ends.
    int deadEnds = 0;
};

/// Goes straight across each bridge.
WovenWalk walkAllOf(const Level& level) {
    WovenWalk walk{{level.maze.start()}};
    for (std::vector waiting{level.maze.start()}; !waiting.empty();) {
        const Square from = waiting.back();
        waiting.pop_back();
        if (level.maze.sides(from).count() == 1 && !level.maze.isEnd(from)) ++walk.deadEnds;
        for (const Direction side : directions) {
            if (!level.maze.isOpen(from, side)) continue;
            const Square to = next(from, side, level.details.pieces.contains(next(from, side)) ? 2 : 1);
            ++walk.ways;
            if (walk.reached.insert(to).second) waiting.push_back(to);
        }
    }
    return walk;
}

} // namespace

TEST_CASE("a woven maze has one way to each square, and survives saving") {
    for (const GeneratorKind& kind : generatorKinds()) {
        for (int trial = 0; trial < 12; ++trial) {
            const Recipe recipe{trial < 6 ? Size{18, 14} : Size{trial - 3, 3}, std::to_string(trial)};
            const Maze plain = trial == 0 ? generateInShape(stencilOf(StockShape::star), kind, recipe)
                                          : generate(kind, recipe);
            const Level level = woven(plain, 0, recipe.seed);
            INFO(writeLevel(level));
            std::size_t floor = 0;
            for (const Square square : everySquare(plain.size())) floor += plain.isRock(square) ? 0U : 1U;
            const WovenWalk walk = walkAllOf(level);
            REQUIRE(walk.reached.size() + level.details.pieces.size() == floor);
            REQUIRE(walk.ways == 2 * (walk.reached.size() - 1));
            REQUIRE(level.details.pieces.size() >= (trial > 0 && trial < 6 ? 10 : 1));
            REQUIRE(analyse(level).loops == 0);
            REQUIRE(analyse(level).deadEnds == walk.deadEnds);
            REQUIRE(shortestWin(level).outcome == Outcome::found);
            REQUIRE(readMaze(writeLevel(level)).level() == level);
        }
    }
}

TEST_CASE("a braided weave has loops, and a maze with no room for a bridge is refused") {
    const Level level = woven(generate(generatorKinds().front(), {{12, 9}, "a"}), 0.5, "a");
    const WovenWalk walk = walkAllOf(level);
    CHECK(analyse(level).loops == static_cast<std::int64_t>(walk.ways / 2 - (walk.reached.size() - 1)));
    CHECK(walk.ways > 2 * walk.reached.size());
    CHECK_THROWS_AS(woven(generate(generatorKinds().front(), {{9, 2}, "a"}), 0, "a"), ShapeError);
}

TEST_CASE("a corridor that ends under a bridge is a dead end") {
    Level level{Maze::open({3, 3}), {.pieces = {{{1, 1}, Piece::bridge}}}};
    level.maze.setOpen({1, 1}, Direction::down, false);
    level.maze.setOpen({1, 0}, Direction::right, false);
    const Analysis analysis = analyse(level);
    CHECK(analysis.deadEnds == 2); // above the bridge, and the corner beside that
    CHECK(analysis.loops == 1);
}

} // namespace clew::test
