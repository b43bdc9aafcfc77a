#pragma once

#include <cstdint>
#include <string>

namespace clew {

/// What another program wrote, and how it ended.
struct ProgramRun {
    enum class Ending : std::uint8_t { exited, signalled, timedOut, flooded };

    std::string output;
    std::string errors;
    Ending ending = Ending::exited;
    int status = 0; ///< The exit status, or the number of the signal.
};

} // namespace clew
