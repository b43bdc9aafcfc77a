#pragma once

#include "engine/progress.hpp"
#include "game/cli/commands.hpp"

namespace clew::cli {

// What the commands do with a round or hexagonal maze. Each throws a FormatError for an option that needs
// squares.

Level graphFor(const GenerateCommand& command, const std::string& seed, const Progress& progress);

/// Moves the ends as the command says, and prints the maze, its JSON or its trace. False if it has no path
/// that was asked for.
bool showGraph(const ShowCommand& command, Level level);

} // namespace clew::cli
