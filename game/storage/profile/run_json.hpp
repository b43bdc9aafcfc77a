#pragma once

#include "game/model/play/run.hpp"
#include "game/storage/profile/stored_json.hpp"

// How a run is stored, as a best run and as an unfinished one. The readers throw if a value is not sound.

namespace clew {

Json logToJson(const RunLog& log);
RunLog logFromJson(const Json& json);
Milliseconds timeFromJson(const Json& json);

Json sourceToJson(const Source& source);
Source sourceFromJson(const Json& json);

} // namespace clew
