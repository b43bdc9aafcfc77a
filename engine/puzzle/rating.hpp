#pragma once

#include "engine/analysis/effort.hpp"
#include "engine/progress.hpp"
#include "engine/puzzle/board.hpp"

namespace clew {

/// What the plain player makes of a puzzle whose shortest win has `par` moves: the mean of a few tries. It
/// plays at most a few thousand moves more than par, however many positions there are.
Effort effortOf(const Board& board, std::size_t par, const Progress& progress = ignoreProgress);

} // namespace clew
