#pragma once

#include "engine/grading/verdict.hpp"
#include "engine/maze/maze.hpp"
#include "engine/program_run.hpp"

namespace clew {

enum class WantedPath : std::uint8_t { any, shortest };

/// Judges what a program did when it was asked to print this maze, which has thin walls, with a path.
Verdict judge(const Maze& maze, const ProgramRun& run, WantedPath wanted = WantedPath::any);

bool hasPicture(const ProgramRun& run);

/// How much of the maze's walls and ends it drew right, from 0 to 1, whatever became of the path.
double likeness(const Maze& maze, const ProgramRun& run);

} // namespace clew
