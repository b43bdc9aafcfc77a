#pragma once

#include "engine/puzzle/search.hpp"

namespace clew {

/// The squares that the ball can stop on or pass over, in turns that do not end with it caught. None if there
/// are more than `limit` positions.
std::optional<Grid<Flag>> squaresInReach(const Board& board, std::uint32_t limit,
                                         const Progress& progress = ignoreProgress);

} // namespace clew
