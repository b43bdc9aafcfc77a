#pragma once

#include "engine/program_run.hpp"

namespace clew {

/// Whether a program that exited did so because of an uncaught error, a panic or a failed assertion.
/// Its output then does not count as an answer, whatever it says.
bool showsCrash(const ProgramRun& run);

} // namespace clew
