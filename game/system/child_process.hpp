#pragma once

#include "engine/program_run.hpp"
#include "engine/seconds.hpp"

#include <filesystem>
#include <functional>
#include <vector>

namespace clew {

struct Invocation {
    std::vector<std::string> command; ///< The program, which is looked for on the PATH, and its arguments.
    std::filesystem::path input;      ///< The file that is its standard input.
    Seconds timeLimit = 0;
    std::size_t outputLimit = 0; ///< In bytes, of both its streams together.
};

/// Runs a program, with no shell and no terminal, until it ends or passes a limit. `whileWaiting` is called
/// many times a second, and may throw. However this returns, the program's whole process group is ended.
/// Throws std::system_error if it cannot start.
ProgramRun runProgram(const Invocation& invocation, const std::function<void()>& whileWaiting);

} // namespace clew
