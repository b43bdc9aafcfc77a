#pragma once

#include "engine/generators/catalogue.hpp"
#include "engine/level/level.hpp"

namespace clew {

/// Everything that decides a round or hexagonal maze, apart from the algorithm. Free-play codes depend on
/// what it makes.
struct GraphRecipe {
    GridShape shape;
    std::string seed;
    double braid = 0;                 ///< The share of the dead ends to remove, from 0 to 1.
    std::optional<Square> start = {}; ///< In place of the usual one. The ends must be two cells of the grid.
    std::optional<Square> finish = {};
};

/// False for those that need straight rows and columns.
bool carvesGraphs(const GeneratorKind& kind);

Level generateGraph(const GeneratorKind& kind, const GraphRecipe& recipe);

} // namespace clew
