#pragma once

#include "engine/program_run.hpp"
#include "engine/seconds.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace clew {

/// A student's program, as `maze grade` and the Lab run it.
struct SolverProgram {
    /// Stands for the maze's file in `command` and `input`.
    static constexpr std::string_view placeholder = "{}";

    std::vector<std::string> command;
    std::string input; ///< What it reads as standard input.
    Seconds timeLimit = 5;

    /// From the text of `--stdin`, in which \n ends a line.
    void setAnswers(std::string_view answers);
    /// Why it cannot be run as it is, or empty.
    std::string problem() const;
};

/// A maze's file, to give to a program.
struct MazeCopy {
    std::string name;
    std::string bytes;
    std::int64_t squares = 0; ///< Which decide how much the program may print.
};

/// The program gets a copy in a new folder, so it can spoil nothing. See runProgram() for `whileWaiting`.
ProgramRun runOnCopy(const SolverProgram& program, const MazeCopy& maze,
                     const std::function<void()>& whileWaiting);

} // namespace clew
