#pragma once

#include "engine/formats/dialects.hpp"
#include "engine/program_run.hpp"

#include <functional>
#include <optional>

namespace clew {

/// A student's program: it is given a maze's file in a dialect.
using StudentProgram = std::function<ProgramRun(const Maze&, Dialect)>;

struct DialectGuess {
    Dialect dialect = Dialect::walls;
    /// The program drew the right walls and ends. If not, `dialect` is the one in which it came nearest.
    bool isExact = false;
    /// If it drew nothing in any dialect, its first run.
    std::optional<ProgramRun> blank = {};
};

/// Tries one maze in each dialect in turn, and a second if none is drawn right.
DialectGuess findDialect(const StudentProgram& program);

} // namespace clew
