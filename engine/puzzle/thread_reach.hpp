#pragma once

#include "engine/puzzle/board.hpp"

namespace clew {

/// The squares that the links which are left could be laid to, round walls, shut doors and the thread itself,
/// nearest first. It takes no account of ice, portals or the Minotaur.
std::vector<Square> squaresInReach(const Board& board, const Position& now);

} // namespace clew
