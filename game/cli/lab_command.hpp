#pragma once

#include "engine/formats/dialects.hpp"
#include "game/system/solver_program.hpp"

namespace clew::cli {

/// Two lines for a shell. The first saves the maze, and the second shows the program's steps on it in the
/// Lab.
std::string labCommandFor(const Maze& maze, Dialect dialect, const SolverProgram& program);

} // namespace clew::cli
