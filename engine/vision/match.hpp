#pragma once

#include "engine/vision/found_maze.hpp"

// The tests that a maze must pass before it is taken for the one in a picture.
namespace clew {

/// What is drawn in one part of a picture. A set of these is their bits together.
enum class Drawn : std::uint8_t { floor = 1, wall = 2, anything = 3 };

/// Draws a maze, and gives the share of the ink that differs from the picture. `drawing` has a value for each
/// block, or for each post, side and square if the lattice has lines.
double mismatchOf(const Grid<Drawn>& drawing, const Lattice& lattice, const Grid<PixelTone>& pixels);

/// Whether the walls use most of the grid's lines.
/// Any drawing fits a grid that is fine enough, but leaves most of that grid's lines unused.
bool needsItsGrid(const FoundMaze& found);

} // namespace clew
