#pragma once

#include "engine/solvers/solver.hpp"

namespace clew::cli {

/// Runs a search to its end, and prints a row for each step as it goes.
void printStepTable(Searcher& search, const Layout& layout);

} // namespace clew::cli
