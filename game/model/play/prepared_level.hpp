#pragma once

#include "game/model/level.hpp"
#include "game/model/play/terms.hpp"

namespace clew {

/// A level that is ready to play.
struct PreparedLevel : LoadedLevel {
    std::optional<Route> shortest; ///< None if there is no path.
    Terms terms;
    std::string fingerprint;
};

std::shared_ptr<const PreparedLevel> prepared(LoadedLevel level, const Progress& progress = ignoreProgress);

} // namespace clew
