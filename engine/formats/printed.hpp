#pragma once

#include "engine/formats/reading.hpp"

#include <functional>

namespace clew {

/// Takes text a line or two at a time, since a large maze prints to far more than it takes in memory.
using TextSink = std::function<void(std::string_view text)>;

/// The maze for people to look at: posts and walls, or a block maze's own letters, with S and F.
/// `route` begins at the start and is marked with '*'. It may be empty.
void printMaze(const Maze& maze, const Route& route, const TextSink& sink, BlockLetters letters = {});

/// The same in one piece.
std::string printed(const Maze& maze, const Route& route = {}, BlockLetters letters = {});

/// The picture with each piece's mark on its square, and the length of any thread below it. No reader takes
/// it for the bare maze.
std::string printedPuzzle(const Level& level);

} // namespace clew
