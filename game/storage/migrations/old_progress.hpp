#pragma once

#include "game/model/play/records.hpp"
#include "game/storage/profile/stored_json.hpp"

namespace clew {

/// Fills in what versions 1 and 2 of progress.json did not store. `records` is what was read from `json`.
void completeOldRecords(Records& records, const Json& json);

/// Version 1 stored a level's stars, and not the finishes that earned them. This replaces those stars with
/// the weakest finish that earns as many, if there can have been one. It needs the level's thresholds, so it
/// waits until the level has been read.
void settleOldStars(Record& record, const StarThresholds& thresholds);

} // namespace clew
