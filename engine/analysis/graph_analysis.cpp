#include "engine/analysis/graph_analysis.hpp"

#include "engine/analysis/plain_player.hpp"
#include "engine/containers/disjoint_sets.hpp"
#include "engine/puzzle/graph_board.hpp"
#include "engine/puzzle/search.hpp"

namespace clew {

namespace {

/// What the plain player needs to know.
class GraphWorld {
public:
    using Spot = Square;

    explicit GraphWorld(const Level& level) : level_(level), known_(level.maze.size()) {}

    Square start() const { return level_.maze.start(); }
    bool isWon(Square cell) const { return cell == level_.maze.finish(); }
    /// Rounded, so that the last digit of a sine cannot change a rating.
    std::int64_t distanceLeft(Square cell) const {
        const Tiling& tiling = level_.graph->tiling();
        return std::llround(64 * (tiling.middleOf(cell) - tiling.middleOf(level_.maze.finish())).length());
    }
    /// On an open floor of hexagons, a move may also end beside where the last began. That is no way round.
    bool leadsBack(Square cell, Square before) const {
        const std::optional<std::size_t> side = level_.graph->tiling().sideTowards(before, cell);
        return cell == before || (side && level_.graph->through(before, *side));
    }
    bool isKnown(Square cell) const { return known_[cell] == Flag::yes; }
    void setKnown(Square cell, bool known) { known_[cell] = known ? Flag::yes : Flag::no; }
    void forEachMove(Square from, const auto& visit) const { level_.graph->forEachLinked(from, visit); }

private:
    const Level& level_;
    Grid<Flag> known_;
};

/// The sets of cells that are connected.
class Regions {
public:
    explicit Regions(const GraphMaze& maze) : tiling_(maze.tiling()), sets_(tiling_.layout().places()) {
        for (WallNumber number = 0; number < tiling_.walls().size(); ++number) {
            const Wall& wall = tiling_.walls()[number];
            if (maze.isOpen(number) && !sets_.merge(memberOf(wall.cell), memberOf(*wall.beyond))) ++loops_;
        }
    }

    std::int64_t loops() const { return loops_; }

    Grid<Flag> regionOf(Square origin) {
        Grid<Flag> region(tiling_.layout().size());
        for (const Square cell : tiling_.names()) {
            if (sets_.find(memberOf(cell)) == sets_.find(memberOf(origin))) region[cell] = Flag::yes;
        }
        return region;
    }

private:
    std::size_t memberOf(Square cell) const { return indexOf(tiling_.layout().placeOf(cell)); }

    const Tiling& tiling_;
    DisjointSets sets_;
    std::int64_t loops_ = 0;
};

} // namespace

Grid<Flag> reachableFrom(const GraphMaze& maze, Square origin) {
    return Regions(maze).regionOf(origin);
}

Analysis analyseGraph(const Level& level) {
    const GraphMaze& maze = level.graph.value();
    const Square start = level.maze.start();
    Regions regions(maze);
    Analysis analysis{.loops = regions.loops(), .reachable = regions.regionOf(start)};
    for (const Square cell : maze.tiling().names()) {
        if (maze.openSides(cell) == 1 && !level.maze.isEnd(cell)) ++analysis.deadEnds;
        if (analysis.reachable[cell] == Flag::no) ++analysis.unreachable;
    }

    const SearchResult win = shortestWin(level);
    if (!win.par()) return analysis;
    analysis.shortestCells = cellsAlong(maze, start, win.moves);
    analysis.decisions =
        std::ranges::count_if(std::span(analysis.shortestCells).first(win.moves.size()),
                              [&](Square cell) { return maze.openSides(cell) > (cell == start ? 1 : 2); });

    GraphWorld world(level);
    Random ties(0);
    analysis.effort = PlainPlayer(world, ties).play(std::ssize(win.moves));
    analysis.difficulty = analysis.effort.difficulty();
    return analysis;
}

} // namespace clew
