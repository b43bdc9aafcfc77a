#pragma once

#include "engine/solvers/solver.hpp"

namespace clew::cli {

/// Runs a search to its end, or for `most` steps, and prints a row for each step as it goes.
void printStepTable(Searcher& search, const Layout& layout,
                    std::int64_t most = std::numeric_limits<std::int64_t>::max());

} // namespace clew::cli
