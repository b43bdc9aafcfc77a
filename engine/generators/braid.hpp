#pragma once

#include "engine/generators/plot.hpp"
#include "engine/generators/random.hpp"

namespace clew {

/// Removes that share of the dead ends, each by opening one more of its walls. A maze that is one room
/// wide has no wall to open, and stays as it is.
void braid(Plot& plot, Random& random, double share);

} // namespace clew
