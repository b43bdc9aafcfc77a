#pragma once

#include "engine/formats/reading.hpp"

#include <string>
#include <string_view>

namespace clew {

/// Reads maze text in whichever format its content shows, and any level section below it. Throws FormatError.
Reading readMaze(std::string_view text, const ReadOptions& options = {});

/// The plain file: the Walls format, or X and . for a block maze.
/// Throws FormatError if that would lose an end.
std::string writeMaze(const Maze& maze);

/// The same for any level, which may be round or hexagonal.
std::string writePlain(const Level& level);

/// The same, with a section below it if the level needs one. See ReadOptions for `listed`.
std::string writeLevel(const Level& level, const Details& listed = {});

} // namespace clew
