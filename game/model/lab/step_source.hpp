#pragma once

#include "engine/steps/checked_steps.hpp"
#include "game/model/level.hpp"

#include <filesystem>

namespace clew {

/// What a student's program printed, or a saved log holds.
struct StudentOutput {
    StepLog log;
    std::string trouble = {}; ///< How the program ended, if not well, and what it said.
};

/// Where a student's steps come from. Reading it again runs her program again, or reads her log's file again.
struct StepSource {
    std::string name;
    /// It may run on another thread. It throws if there is no program or no log.
    std::function<StudentOutput(const LoadedLevel&, const Progress&)> read;
};

StepSource stepsInFile(const std::filesystem::path& file);
StepSource stepsInText(std::string name, std::string text);
StudentOutput outputOf(const ProgramRun& run, const Progress& progress);

} // namespace clew
