#pragma once

#include "game/cli/commands.hpp"

namespace clew::cli {

/// Throws Failure if the arguments make no command.
Command parseArguments(int count, const char* const* arguments);

} // namespace clew::cli
