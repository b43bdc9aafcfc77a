#pragma once

#include "engine/generators/graph_generator.hpp"
#include "engine/level/level.hpp"
#include "engine/progress.hpp"

#include <functional>
#include <optional>
#include <string>

// Making a plain maze of a given difficulty. The work is counted and never timed, so a seed is the same maze
// everywhere.

namespace clew {

inline constexpr double difficultyTolerance = 0.25;
inline constexpr std::int64_t ratedRoomLimit = 1'000'000;

struct MazeOrder {
    double difficulty;
    std::string seed;
    /// Gives a connected maze of thin walls. It may throw ShapeError.
    std::function<Maze(Size rooms, const std::string& seed)> make;
};

struct RatedLevel {
    Level level;
    double difficulty;
};

/// The nearest that was found, which may be far off. It has the ends, the shape and the number of loops of a
/// maze that `make` gave and, if there are loops, no more dead ends.
RatedLevel mazeOfDifficulty(const MazeOrder& order, Size rooms, const Progress& progress = ignoreProgress);

/// The nearest among the round or hexagonal mazes of some seeds that follow from the recipe's. It may be far
/// off.
RatedLevel graphOfDifficulty(const GeneratorKind& kind, GraphRecipe recipe, double difficulty,
                             const Progress& progress = ignoreProgress);

/// A size other than `refused` for which mazeOfDifficulty() meets this order. It has made the maze to be
/// sure.
std::optional<Size> sizeForDifficulty(const MazeOrder& order, Size refused,
                                      const Progress& progress = ignoreProgress);

} // namespace clew
