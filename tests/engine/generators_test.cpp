#include "tests/support/catch.hpp"
#include "tests/support/sample_mazes.hpp"

#include <algorithm>
#include <cmath>

namespace clew::test {
namespace {

/// One hex digit of open sides a square.
std::string sidesInHex(const Maze& maze) {
    std::string digits;
    for (const Square square : everySquare(maze.size()))
        digits += "0123456789abcdef"[maze.sides(square).bits()];
    return digits;
}

long squaresWithOneOpening(const Maze& maze) {
    return std::ranges::count_if(pathSquares(maze),
                                 [&](Square square) { return maze.sides(square).count() == 1; });
}

TEST_CASE("Every generator makes a perfect maze at any size") {
    std::vector<Size> sizes{{40, 1}, {1, 40}, {60, 2}, {3, 60}, {23, 17}};
    for (const Square square : everySquare({5, 5})) sizes.push_back({square.column + 1, square.row + 1});
    const Style style = GENERATE(Style::walls, Style::blocks);
    const std::string seed = GENERATE("", "1", "Ariadne");
    for (const GeneratorKind& kind : generatorKinds()) {
        for (const Size rooms : sizes) {
            CAPTURE(kind.name, rooms.columns, rooms.rows, seed);
            const Maze maze = generate(kind, {rooms, seed, 0, style});
            const Square margin = style == Style::blocks ? Square{1, 1} : Square{0, 0};
            REQUIRE(maze.style() == style);
            REQUIRE(maze.size() == squaresFor(rooms, style));
            REQUIRE(maze.start() == margin);
            REQUIRE(maze.finish() == maze.size().last() - margin);
            REQUIRE(keepsTheRules(maze));
            REQUIRE(isPerfect(maze));
        }
    }
}

TEST_CASE("A seed is the same maze in both styles") {
    const double share = GENERATE(0.0, 0.5);
    for (const GeneratorKind& kind : generatorKinds()) {
        CAPTURE(kind.name, share);
        const Maze walls = generate(kind, {{9, 7}, "both", share, Style::walls});
        const Maze blocks = generate(kind, {{9, 7}, "both", share, Style::blocks});
        for (const Square room : everySquare(walls.size())) {
            const Square block = room + room + Square{1, 1};
            REQUIRE(blocks.sides(block) == walls.sides(room));
            REQUIRE(blocks.isSolid(block + Square{1, 1}));
        }
    }
}

TEST_CASE("The random source is SplitMix64 on an FNV-1a hash") {
    CHECK(hashOf("a") == 0xAF63DC4C8601EC8C);
    CHECK(Random(0).bits() == 0xE220A8397B1DCDAF);
}

// People pass seeds to each other, so a seed must stay the same maze on every platform and in every version.
TEST_CASE("A seed decides the maze") {
    const std::map<std::string_view, std::uint64_t> pinned{
        {"backtracker", 0x5E267DB8F7BE2BAF}, {"hunt-and-kill", 0xC2A49AFA6C025050},
        {"prim", 0x0E8FE16EBF522904},        {"kruskal", 0x7BEE69841B7EDE84},
        {"wilson", 0x5BF544D9AACEB995},      {"eller", 0x1812254FCAD835A4},
        {"division", 0x78E4831F3D35FA90},    {"sidewinder", 0xEDEA51FCD4E2379E}};
    for (const auto& [name, hash] : pinned) {
        INFO(name);
        const GeneratorKind& kind = *findGenerator(name);
        const Maze maze = generate(kind, {{20, 15}, "Ariadne", 0.25});
        CHECK(hashOf(sidesInHex(maze)) == hash);
        CHECK(maze != generate(kind, {{20, 15}, "Theseus", 0.25}));
    }
}

TEST_CASE("Braiding removes its share of the dead ends, and only opens walls") {
    const double share = GENERATE(0.1, 0.5, 0.9, 1.0);
    for (const GeneratorKind& kind : generatorKinds()) {
        CAPTURE(kind.name, share);
        const Maze perfect = generate(kind, {{24, 20}, "braid"});
        const Maze braided = generate(kind, {{24, 20}, "braid", share});
        const long before = squaresWithOneOpening(perfect);
        const long wanted = std::lround(share * static_cast<double>(before));
        const long removed = before - squaresWithOneOpening(braided);
        // The last wall may lie between two dead ends.
        CHECK((removed == wanted || removed == wanted + 1));
        CHECK(keepsTheRules(braided));
        CHECK(std::ranges::all_of(pathSquares(perfect), [&](Square square) {
            return (perfect.sides(square).bits() & ~braided.sides(square).bits()) == 0;
        }));
    }
}

TEST_CASE("Braiding leaves a single corridor as it is") {
    CHECK(generate(generatorKinds().front(), {{6, 1}, "corridor", 1}) == Maze::open({6, 1}));
}

TEST_CASE("wilson makes every perfect maze about equally often") {
    std::map<std::string, int> counts;
    for (int seed = 0; seed < 3000; ++seed)
        ++counts[sidesInHex(generate(*findGenerator("wilson"), {{3, 2}, std::to_string(seed)}))];
    CHECK(counts.size() == 15); // the spanning trees of a 3 by 2 grid
    for (const auto& entry : counts) CHECK(std::abs(entry.second - 200) < 50);
}

TEST_CASE("No generator needs many steps a room, even on a long thin plot") {
    for (const GeneratorKind& kind : generatorKinds()) {
        for (const Size rooms : {Size{10'000, 1}, {1, 10'000}, {3000, 3}, {3, 3000}, {200, 50}, {100, 100}}) {
            CAPTURE(kind.name, rooms.columns, rooms.rows);
            const auto generator = kind.make({rooms, "thin"});
            generator->run(60 * rooms.squares());
            CHECK(generator->done());
        }
    }
}

TEST_CASE("Generators are found by name") {
    for (const GeneratorKind& kind : generatorKinds()) CHECK(findGenerator(kind.name) == &kind);
    CHECK(findGenerator("daedalus") == nullptr);
}

} // namespace
} // namespace clew::test
