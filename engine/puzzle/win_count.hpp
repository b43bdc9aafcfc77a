#pragma once

#include "engine/puzzle/search.hpp"

namespace clew {

/// An open floor has more shortest wins than any integer holds, so counting stops here.
inline constexpr int mostWinsCounted = 10'000;

/// How many different lists of moves win in the fewest, up to mostWinsCounted. 0 if there is no win. None if
/// it finds more than `limit` positions first.
std::optional<int> countShortestWins(const Board& board, std::uint32_t limit,
                                     const Progress& progress = ignoreProgress);

} // namespace clew
