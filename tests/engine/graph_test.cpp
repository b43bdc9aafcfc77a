#include "engine/analysis/analysis.hpp"
#include "engine/formats/catalogue.hpp"
#include "engine/formats/graph_text.hpp"
#include "engine/generators/graph_generator.hpp"
#include "engine/puzzle/graph_board.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/text/wording.hpp"
#include "tests/support/catch.hpp"

#include <deque>
#include <map>

namespace clew::test {
namespace {

GridShape anyShape(Random& random) {
    if (random.coin()) return RoundGrid{1 + random.below(13)};
    return HexGrid{{1 + random.below(12), 2 + random.below(10)}};
}

/// It finds each wall's two cells by the geometry alone, and so checks the links against the drawing.
std::map<Square, int> distancesByGeometry(const Level& level) {
    const Tiling& tiling = level.graph->tiling();
    std::multimap<Square, Square> links;
    for (WallNumber number = 0; number < tiling.walls().size(); ++number) {
        if (!level.graph->isOpen(number)) continue;
        const Curve& curve = tiling.walls()[number].curve;
        const MazePoint along = curve.pointAt(0.55) - curve.pointAt(0.45);
        const Square one = tiling.cellAt(curve.middle() + MazePoint{along.y, -along.x}).value();
        const Square other = tiling.cellAt(curve.middle() - MazePoint{along.y, -along.x}).value();
        links.insert({{one, other}, {other, one}});
    }
    std::map<Square, int> distances{{level.maze.start(), 0}};
    for (std::deque queue{level.maze.start()}; !queue.empty(); queue.pop_front()) {
        for (auto [link, end] = links.equal_range(queue.front()); link != end; ++link) {
            if (distances.emplace(link->second, distances.at(link->first) + 1).second)
                queue.push_back(link->second);
        }
    }
    return distances;
}

std::size_t openWalls(const GraphMaze& maze) {
    std::size_t open = 0;
    for (WallNumber wall = 0; wall < maze.tiling().walls().size(); ++wall)
        open += maze.isOpen(wall) ? 1U : 0U;
    return open;
}

std::string refusalOf(std::string_view text) try {
    readMaze(text);
    return "accepted";
} catch (const FormatError& error) {
    return error.what();
}

constexpr std::string_view hexFile = R"(grid: hex 3x2
 / \ / \ / \
| S     |   |
 \ / \   \   \
  |         F |
   \ / \ / \ /
)";

constexpr std::string_view roundFile = R"(grid: round 2
+-+-+-+-+-+-+-+-+-+-+-+-+
<S|             |       >
+-+ +-+-+-+-+-+-+ +-+-+-+
|               |       |
+---+---+---+---+---+   +
(           F           )
)";

} // namespace

TEST_CASE("every carving joins all the cells of a round or hexagonal maze by one route") {
    Random random("carvings");
    for (int trial = 0; trial < 40; ++trial) {
        const GraphRecipe recipe{anyShape(random), std::to_string(trial)};
        for (const GeneratorKind& kind : generatorKinds()) {
            if (!carvesGraphs(kind)) continue;
            INFO(kind.name << " " << sizeText(recipe.shape) << " " << recipe.seed);
            const Level level = generateGraph(kind, recipe);
            const std::size_t cells = level.graph->tiling().names().size();
            REQUIRE(distancesByGeometry(level).size() == cells);
            REQUIRE(openWalls(*level.graph) == cells - 1);
            REQUIRE(readMaze(writeLevel(level)).level() == level);
        }
    }
}

TEST_CASE("the searches and the analysis of a round or hexagonal maze agree with its geometry") {
    Random random("searches");
    for (int trial = 0; trial < 120; ++trial) {
        Level level = Level::of(GraphMaze(anyShape(random)));
        const Tiling& tiling = level.graph->tiling();
        const int openShare = 35 + random.below(50);
        for (WallNumber wall = 0; wall < tiling.walls().size(); ++wall)
            level.graph->setOpen(wall, random.below(100) < openShare);
        INFO(writeLevel(level));

        const std::map<Square, int> distances = distancesByGeometry(level);
        const Analysis analysis = analyse(level);
        REQUIRE(analysis.unreachable == std::ssize(tiling.names()) - std::ssize(distances));
        REQUIRE(analysis.par().has_value() == distances.contains(level.maze.finish()));
        const auto board = std::make_shared<const GraphBoard>(level);
        const SearchResult dive = runToEnd(*makeGraphSolver(*findSolver("stack"), board, board->start()));
        REQUIRE(dive.length().has_value() == analysis.par().has_value());
        REQUIRE(readMaze(writeGraph(level, analysis.shortestCells)).level() == level);
        if (!analysis.par()) continue;
        REQUIRE(static_cast<int>(*analysis.par()) == distances.at(level.maze.finish()));
        REQUIRE(cellsAlong(*level.graph, level.maze.start(), dive.moves).back() == level.maze.finish());

        // The line of the route keeps clear of every wall that stands.
        double nearest = 1;
        for (const Curve& curve : tiling.lineThrough(analysis.shortestCells)) {
            for (WallNumber wall = 0; wall < tiling.walls().size(); ++wall) {
                for (const double share : {0.0, 0.25, 0.5, 0.75}) {
                    if (!level.graph->isOpen(wall))
                        nearest =
                            std::min(nearest, tiling.walls()[wall].curve.distanceTo(curve.pointAt(share)));
                }
            }
        }
        REQUIRE(nearest > 0.28);
    }
}

TEST_CASE("braiding a round or hexagonal maze removes that share of its dead ends") {
    for (const GridShape& shape : {GridShape(RoundGrid{12}), GridShape(HexGrid{{20, 16}})}) {
        const auto figuresAt = [&](double braid) {
            return analyse(generateGraph(generatorKinds().front(), {shape, "braid", braid}));
        };
        CHECK(figuresAt(0).loops == 0);
        CHECK(std::abs(2 * figuresAt(0.5).deadEnds - figuresAt(0).deadEnds) <= 3);
        CHECK(figuresAt(1).deadEnds == 0);
        CHECK(figuresAt(1).loops > figuresAt(0.5).loops);
    }
}

TEST_CASE("the cells of a round maze are of about one size, and the largest maze is within the limit") {
    const Tiling tiling(RoundGrid{RoundGrid::mostRings});
    CHECK(std::ssize(tiling.names()) <= cellLimit);
    CHECK(std::ssize(tiling.names()) + RoundGrid::cellsInRow(RoundGrid::mostRings + 1) > cellLimit);
    for (const Square cell : tiling.names().subspan(1)) {
        const std::span<const CellSide> sides = tiling.sidesOf(cell);
        const double width =
            (sides[RoundGrid::clockwise].turning - sides[RoundGrid::anticlockwise].turning).length();
        REQUIRE((width > 0.79 && width < 1.61 && tiling.cellAt(tiling.middleOf(cell)) == cell));
    }
}

TEST_CASE("the files and fingerprints of round and hexagonal mazes stay as they were released") {
    const Level hex = readMaze(hexFile).level();
    CHECK(analyse(hex).shortestCells == std::vector<Square>{{0, 0}, {1, 0}, {1, 1}, {2, 1}});
    CHECK(writeLevel(hex) == hexFile);
    CHECK(fingerprintOf(hex) == "e203dee720b63daa");

    const Level round = readMaze(roundFile).level();
    CHECK(analyse(round).shortestCells ==
          std::vector<Square>{{0, 2}, {11, 2}, {10, 2}, {9, 2}, {8, 2}, {4, 1}, {5, 1}, {0, 0}});
    CHECK(writeLevel(round) == roundFile);
    CHECK(fingerprintOf(round) == "96da77f5326230a6");
}

TEST_CASE("a round or hexagonal file reads the same as people save and paste it") {
    for (const std::string_view file : {hexFile, roundFile}) {
        const std::string clean = std::string(file) + "\ntitle: The keep\n";
        const Level level = readMaze(clean).level();
        CHECK(level.details.title == "The keep");
        for (const std::string& variant :
             {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), replaced(clean, "\n", "  \n\n\t"),
              replaced(replaced(clean, "\n   ", "\n"), "\n ", "\n"), "\xEF\xBB\xBF\n" + clean,
              replaced(clean, " ", "\u00A0"),
              replaced(replaced(replaced(clean, "grid: ", "Grid:"), "3x2", "3 × 2"), "S", "s")})
            CHECK(readMaze(variant).level() == level);
    }
}

TEST_CASE("a broken round or hexagonal file is refused with its cause") {
    const auto causeAfter = [](std::string_view file, std::string_view old, std::string_view now) {
        return refusalOf(replaced(file, old, now));
    };
    const std::string hex(hexFile);
    for (const auto& [cause, expected] : std::vector<std::pair<std::string, std::string>>{
             {causeAfter(hex, "3x2", "3x3"), "line 6"},
             {causeAfter(hex, "3x2", "9999999999x9999999999"), "10,000 cells"},
             {causeAfter(hex, "S", " "), "has no S"},
             {causeAfter(hex, "F", "S"), "line 5, column 13: a second S"},
             {causeAfter(hex, " / \\ / \\ / \\\n", " / \\   \\ / \\\n"), "the outer wall"},
             {refusalOf(hex + "fog: yes\n"), "line 7: a hexagonal maze can have no fog"},
             {refusalOf(hex + "| |\n"), "one line too many"},
             {causeAfter(roundFile, "round", "circle"), "line 1: this grid is not known"},
             {refusalOf("title: x\n" + hex), "line 2: the grid is named below other text"},
             {causeAfter(roundFile, "<S", " S"), "line 3: the line is 24 characters long, expected 25"},
             {causeAfter(roundFile, "round 2", "round 58"), "from 1 to 57"},
             {causeAfter(roundFile, "+   +\n", "+ - +\n"), "expected all of it or none"},
             {causeAfter(roundFile, ">", "|"), "closed here and open in column 1"}}) {
        INFO(cause);
        CHECK(cause.find(expected) != std::string::npos);
    }
}

} // namespace clew::test
