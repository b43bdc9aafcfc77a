#pragma once

#include "engine/level/level.hpp"
#include "engine/solvers/catalogue.hpp"
#include "game/model/lab/pane.hpp"
#include "game/screens/lab/lab_layout.hpp"
#include "game/ui/ui.hpp"

namespace clew {

/// The solvers and the generators, to pick one from. `generate` is given a position in generatorKinds().
void askAlgorithm(Ui& ui, const SolverKind& current, const Level& level,
                  const std::function<void(const SolverKind&)>& solve,
                  const std::function<void(int)>& generate);

/// For a window that has no room for it beside the mazes.
void showPseudocode(Ui& ui, std::span<const Pane> panes);

/// Runs every solver on the maze, and shows how each did.
void showResults(Ui& ui, const std::shared_ptr<const Level>& level, NeighbourOrder order, TextScale sized);

void askOrder(Ui& ui, NeighbourOrder current, const std::function<void(NeighbourOrder)>& use);

/// What went wrong with a student's program or log.
void showTrouble(Ui& ui, const std::string& source, const std::string& trouble, bool hasSteps,
                 const Action& runAgain);

} // namespace clew
