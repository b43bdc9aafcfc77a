#pragma once

#include "engine/program_run.hpp"

#include <string_view>

namespace clew {

/// A sentence on a run that did not end well.
std::string wordsOnBadEnding(const ProgramRun& run);

/// The beginning of a text, without escape sequences or control characters. By default that is enough for the
/// suite's largest maze, printed twice.
std::string excerptOf(std::string_view text, int mostLines = 100);

} // namespace clew
