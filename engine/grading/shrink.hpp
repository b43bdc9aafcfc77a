#pragma once

#include "engine/maze/maze.hpp"

#include <functional>

namespace clew {

/// What came of trying a smaller maze.
enum class ShrinkResult : std::uint8_t { failsAlike, differs, outOfBudget };

/// Looks for the smallest maze that fails as this one does. Each maze that `tryMaze` says fails alike is
/// smaller than the one before, so the last is the result. It tries no maze twice.
///
/// A result of up to four squares is the smallest there is, since every smaller maze has been tried.
void shrink(const Maze& failing, const std::function<ShrinkResult(const Maze&)>& tryMaze);

} // namespace clew
