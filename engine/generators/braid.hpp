#pragma once

#include "engine/generators/random.hpp"
#include "engine/generators/room_grid.hpp"

namespace clew {

/// Removes that share of the dead ends, each by opening one more of its walls. A maze that is one room
/// wide has no wall to open, and stays as it is.
void braid(RoomGrid& roomGrid, Random& random, double share);

} // namespace clew
