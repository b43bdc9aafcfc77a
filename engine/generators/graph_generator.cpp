#include "engine/generators/graph_generator.hpp"

#include "engine/containers/disjoint_sets.hpp"
#include "engine/text/names.hpp"

#include <numeric>

namespace clew {

namespace {

/// The carvings that need to know only which cells are neighbours. Each joins every cell, by one route.
class GraphCarver {
public:
    GraphCarver(GraphMaze& maze, Random& random)
        : maze_(maze), tiling_(maze.tiling()), random_(random), joined_(tiling_.layout().size()) {}

    void backtracker(Square first) {
        joined_[first] = Flag::yes;
        for (std::vector<Square> wayBack{first}; !wayBack.empty();) {
            if (const CellSide* side = anySide(wayBack.back(), Flag::no)) {
                wayBack.push_back(carve(*side));
            } else {
                wayBack.pop_back();
            }
        }
    }

    void huntAndKill(Square first) {
        const auto walkFrom = [this](Square cell) {
            joined_[cell] = Flag::yes;
            while (const CellSide* side = anySide(cell, Flag::no)) cell = carve(*side);
        };
        walkFrom(first);
        for (bool hasFoundOne = true; std::exchange(hasFoundOne, false);) {
            for (const Square cell : tiling_.names()) {
                const CellSide* wayIn = joined_[cell] == Flag::no ? anySide(cell, Flag::yes) : nullptr;
                if (wayIn == nullptr) continue;
                carve(*wayIn);
                walkFrom(cell);
                hasFoundOne = true;
            }
        }
    }

    void prim(Square first) {
        joined_[first] = Flag::yes;
        for (std::vector<Square> growing{first}; !growing.empty();) {
            std::swap(growing[random_.below(growing.size())], growing.back());
            if (const CellSide* side = anySide(growing.back(), Flag::no)) {
                growing.push_back(carve(*side));
            } else {
                growing.pop_back();
            }
        }
    }

    void kruskal(Square /*first*/) {
        std::vector<WallNumber> order(tiling_.walls().size());
        std::iota(order.begin(), order.end(), WallNumber{0});
        random_.shuffle(order);
        const Layout& layout = tiling_.layout();
        DisjointSets sets(layout.places());
        for (const WallNumber number : order) {
            const Wall& wall = tiling_.walls()[number];
            if (wall.beyond &&
                sets.merge(indexOf(layout.placeOf(wall.cell)), indexOf(layout.placeOf(*wall.beyond))))
                maze_.setOpen(number, true);
        }
    }

    void wilson(Square first) {
        joined_[first] = Flag::yes;
        // Only the last way out of each cell is kept, which erases the walk's loops.
        Grid<const CellSide*> wayOut(tiling_.layout().size());
        for (const Square origin : tiling_.names()) {
            for (Square cell = origin; joined_[cell] == Flag::no; cell = *wayOut[cell]->beyond)
                wayOut[cell] = anySideWhere(cell, [](const CellSide&) { return true; });
            for (Square cell = origin; joined_[cell] == Flag::no; cell = *wayOut[cell]->beyond) {
                joined_[cell] = Flag::yes;
                maze_.setOpen(wayOut[cell]->wall, true);
            }
        }
    }

    /// Removes that share of the dead ends, each by opening one more of its walls.
    void braid(const Maze& ends, double share) {
        const auto isDeadEnd = [&](Square cell) { return maze_.openSides(cell) == 1 && !ends.isEnd(cell); };
        std::vector<Square> deadEnds;
        std::ranges::copy_if(tiling_.names(), std::back_inserter(deadEnds), isDeadEnd);
        random_.shuffle(deadEnds);
        long toRemove = std::lround(share * static_cast<double>(deadEnds.size()));
        for (const Square cell : deadEnds) {
            if (toRemove <= 0) break;
            // A wall straight into F would make the maze trivial, so that is the last resort.
            const auto isWall = [&](const CellSide& side) { return !maze_.isOpen(side.wall); };
            const CellSide* side = anySideWhere(
                cell, [&](const CellSide& one) { return isWall(one) && one.beyond != ends.finish(); });
            if (side == nullptr) side = anySideWhere(cell, isWall);
            if (side == nullptr || !isDeadEnd(cell)) continue;
            toRemove -= isDeadEnd(*side->beyond) ? 2 : 1;
            maze_.setOpen(side->wall, true);
        }
    }

private:
    /// A random one that has a cell beyond it. Null if there is none.
    const CellSide* anySideWhere(Square cell, const auto& isWanted) {
        std::array<const CellSide*, mostCellSides> found{};
        std::size_t count = 0;
        for (const CellSide& side : tiling_.sidesOf(cell)) {
            if (side.beyond && isWanted(side)) found[count++] = &side;
        }
        return count == 0 ? nullptr : found[random_.below(count)];
    }

    const CellSide* anySide(Square cell, Flag leadsToJoined) {
        return anySideWhere(cell,
                            [&](const CellSide& side) { return joined_[*side.beyond] == leadsToJoined; });
    }

    Square carve(const CellSide& side) {
        maze_.setOpen(side.wall, true);
        joined_[*side.beyond] = Flag::yes;
        return *side.beyond;
    }

    GraphMaze& maze_;
    const Tiling& tiling_;
    Random& random_;
    Grid<Flag> joined_;
};

/// Of the cells in the outermost ring. Any one place there may happen to lie straight down a corridor from F.
Square furthestOnRim(const GraphMaze& maze, Square finish) {
    Grid<Flag> isFound(maze.tiling().layout().size());
    isFound[finish] = Flag::yes;
    std::vector<Square> found{finish};
    for (std::size_t i = 0; i < found.size(); ++i) {
        maze.forEachLinked(found[i], [&](Square cell) {
            if (std::exchange(isFound[cell], Flag::yes) == Flag::no) found.push_back(cell);
        });
    }
    return *std::ranges::find(found.rbegin(), found.rend(), isFound.size().last().row, &Square::row);
}

constexpr auto graphCarvings =
    std::to_array<Named<void (GraphCarver::*)(Square)>>({{"backtracker", &GraphCarver::backtracker},
                                                         {"hunt-and-kill", &GraphCarver::huntAndKill},
                                                         {"prim", &GraphCarver::prim},
                                                         {"kruskal", &GraphCarver::kruskal},
                                                         {"wilson", &GraphCarver::wilson}});

} // namespace

bool carvesGraphs(const GeneratorKind& kind) {
    return valueNamed(graphCarvings, kind.name).has_value();
}

Level generateGraph(const GeneratorKind& kind, const GraphRecipe& recipe) {
    Level level = Level::of(GraphMaze(recipe.shape));
    level.maze.setStart(recipe.start.value_or(level.maze.start()));
    level.maze.setFinish(recipe.finish.value_or(level.maze.finish()));

    Random random(recipe.seed);
    GraphCarver carver(*level.graph, random);
    // Grown from the chamber, Prim's passages would be spokes that lead straight to it.
    const Square first = kind.name == "prim" ? level.maze.start() : level.maze.finish();
    (carver.*valueNamed(graphCarvings, kind.name).value())(first);
    const bool choosesStart = !recipe.start && std::holds_alternative<RoundGrid>(recipe.shape);
    if (choosesStart) level.maze.setStart(level.maze.finish()); // so that braiding spares no dead end for it
    carver.braid(level.maze, recipe.braid);
    if (choosesStart) level.maze.setStart(furthestOnRim(*level.graph, level.maze.finish()));
    return level;
}

} // namespace clew
