#pragma once

#include "engine/grading/dialect_guess.hpp"
#include "engine/grading/verdict.hpp"
#include "game/system/solver_program.hpp"

#include <optional>
#include <vector>

namespace clew::cli {

/// All that `maze grade` found.
struct GradeReport {
    struct Case {
        std::string name;
        Verdict verdict;
    };

    /// A maze that shows the first failure.
    struct Example {
        Maze maze;
        ProgramRun run;
        Verdict verdict;
        bool shrinkingWasCut = false;
    };

    SolverProgram program;
    bool alwaysHangs = false; ///< The cases that were not run then count as time-outs.
    DialectGuess guess;
    bool dialectWasGiven = false;
    std::vector<Case> cases;
    std::optional<Example> smallest; ///< None if all passed.
};

std::string reportAsText(const GradeReport& report);
std::string reportAsJson(const GradeReport& report);

} // namespace clew::cli
