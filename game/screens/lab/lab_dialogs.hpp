#pragma once

#include "engine/level/level.hpp"
#include "engine/solvers/catalogue.hpp"
#include "game/ui/ui.hpp"

namespace clew {

/// The solvers and the generators, to pick one from. `generate` is given a position in generatorKinds().
void askAlgorithm(Ui& ui, const SolverKind& current, bool forPuzzle,
                  const std::function<void(const SolverKind&)>& solve,
                  const std::function<void(int)>& generate);

/// Runs every solver on the maze, and shows how each did.
void showResults(Ui& ui, const std::shared_ptr<const Level>& level);

} // namespace clew
