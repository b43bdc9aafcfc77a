#pragma once

#include "engine/puzzle/search.hpp"
#include "game/model/level.hpp"
#include "game/model/play/terms.hpp"
#include "game/system/task.hpp"

namespace clew {

/// A level that is ready to play.
struct PreparedLevel : LoadedLevel {
    std::shared_ptr<const Board> board; ///< Null for a level with no pieces.
    std::optional<Moves> shortest;      ///< None if there is no way, or the search gave up.
    bool searchGaveUp = false;
    Terms terms;
    std::string fingerprint;

    bool showsPicture() const { return staging.drawsPicture && !board && shortest; }
};

std::shared_ptr<const PreparedLevel> prepared(LoadedLevel level, const Progress& progress = ignoreProgress);

/// How long a search of it may take.
Effort effortToSolve(const Level& level);

} // namespace clew
