#pragma once

#include "engine/level/level.hpp"
#include "game/ui/input/bindings.hpp"

// The commands that need squares. In a round or hexagonal maze no button offers them, and their keys say why.

namespace clew {

bool isOffered(Command command, const Level& level);
/// "Resize needs squares, and this maze is round". Only for a command that is not offered.
std::string whyNotOffered(Command command, const Level& level);

} // namespace clew
