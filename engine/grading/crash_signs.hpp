#pragma once

#include "engine/program_run.hpp"

namespace clew {

/// Whether a program that exited was ended by its language or its shell, and did not choose to: an uncaught
/// error, a panic or a failed assertion. Its last words are then no answer, whatever they say.
bool showsCrash(const ProgramRun& run);

} // namespace clew
