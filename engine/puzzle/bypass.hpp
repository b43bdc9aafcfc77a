#pragma once

#include "engine/puzzle/search.hpp"

namespace clew {

/// A key, a lever or a pair of portals that some win, however long, never stops on.
struct Bypass {
    Square piece; ///< Of a pair of portals, the first in reading order.
    Moves moves;  ///< A shortest win that keeps off it.

    bool operator==(const Bypass&) const = default;
};

struct Bypasses {
    std::vector<Bypass> found; ///< In reading order.
    bool complete = true;      ///< False if the work ran out, so that there may be more.
    std::int64_t visited = 0;  ///< By all the searches together.
};

/// The square of each key, each lever and the first of each pair of portals, in reading order.
std::vector<Square> piecesToVisit(const Pieces& pieces);

/// It makes a search for each of those pieces, and stops once they have visited about `limit` positions in
/// all.
Bypasses findBypasses(const Level& level, std::uint32_t limit = positionLimit,
                      const Progress& progress = ignoreProgress);

} // namespace clew
