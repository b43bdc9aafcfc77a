#pragma once

#include "engine/steps/checked_steps.hpp"
#include "game/cli/commands.hpp"

#include <nlohmann/json_fwd.hpp>

namespace clew::cli {

/// `maze FILE --steps LOG`.
Exit followSteps(const Maze& maze, const std::string& logFile, bool asJson);

/// {"steps":12,"fault":{"step":7,"reason":"..."}}
nlohmann::ordered_json jsonOfSteps(const CheckedSteps& steps);

} // namespace clew::cli
