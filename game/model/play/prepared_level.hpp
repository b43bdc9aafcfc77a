#pragma once

#include "game/model/level.hpp"
#include "game/model/play/playable.hpp"
#include "game/model/play/star_thresholds.hpp"
#include "game/system/task.hpp"

namespace clew {

/// A level that is ready to play.
struct PreparedLevel : LoadedLevel {
    std::shared_ptr<const Playable> playable;
    std::optional<Moves> shortest;     ///< None if there is no way, or par is unknown.
    Outcome outcome = Outcome::noPath; ///< Of the search for any win.
    StarThresholds thresholds;
    std::string fingerprint;

    bool parIsUnknown() const { return !shortest && outcome != Outcome::noPath; }
    bool showsPicture() const { return look.drawsPicture && !playable->style().showsStages && shortest; }
};

/// The search of a puzzle gives up past `limit` positions.
std::shared_ptr<const PreparedLevel> prepared(LoadedLevel level, const Progress& progress = ignoreProgress,
                                              std::uint32_t limit = positionLimit);

} // namespace clew
