#pragma once

#include "engine/maze/square.hpp"
#include "engine/progress.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The lines that a student's program prints to show its steps, such as "push 3 0" and "pop".

namespace clew {

inline constexpr std::string_view stepsExpected =
    R"(lines such as "push 3 0" and "pop", or "enqueue 3 0" and "dequeue")";

struct LoggedStep {
    bool enters = false;          ///< If not, the top or the front leaves.
    std::optional<Square> square; ///< As it was printed. One that leaves need not be named.
};

struct StepLog {
    bool isQueue = false;
    std::vector<LoggedStep> steps;
    /// A square that entered before all of `steps`, on the line of a prompt that had no line break.
    std::optional<Square> afterPrompt;
};

/// The first step fixes the container. Every line that is not a step of that container is passed over.
StepLog readStepLog(std::string_view text, const Progress& progress = ignoreProgress);

/// The same for a file, and it throws FormatError if that has no steps .
StepLog readSavedLog(std::string_view text, const Progress& progress = ignoreProgress);

/// All the other lines, which are the program's own words.
std::string withoutSteps(std::string_view text);

/// Whether some line has a square enter a container, which no maze file does.
bool looksLikeStepLog(std::string_view text);

} // namespace clew
