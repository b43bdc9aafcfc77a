#pragma once

#include "engine/generators/random.hpp"
#include "engine/maze/maze.hpp"

#include <string>
#include <vector>

namespace clew {

struct GradingCase {
    std::string name;
    Maze maze;
};

/// The mazes that a solver is tried on, which are the same on every run and every machine.
std::vector<GradingCase> gradingSuite();

/// Each inner side is a wall by that chance, and the ends are anywhere. It may have loops, or no path.
Maze scatteredMaze(Size size, int percentWall, Random& random);

} // namespace clew
