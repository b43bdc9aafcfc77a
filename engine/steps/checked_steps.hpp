#pragma once

#include "engine/maze/maze.hpp"
#include "engine/program_run.hpp"
#include "engine/steps/step_log.hpp"

#include <string>

namespace clew {

/// A step that breaks the rules of a search.
struct StepFault {
    std::int64_t step = 0;      ///< From 1.
    std::string reason;         ///< A whole sentence, which names the step.
    Square square;              ///< The one that it is about, which may lie outside the maze.
    std::optional<Square> from; ///< The square that it would have been reached from.
};

/// A log's first run, followed on a maze up to its first wrong step.
struct CheckedSteps {
    /// One arrival of a square in the container.
    struct Entry {
        Place place;
        std::optional<Direction> wayIn; ///< From its parent. None for S.
        std::uint32_t below = 0;        ///< In a stack, the entry that it lies on.
    };

    /// A step, and the container as it leaves it. Any step can then be shown without going through those
    /// before it.
    struct Moment {
        std::uint32_t entry = 0; ///< The one that entered or left.
        std::uint32_t next = 0;  ///< The top or the front, unless the container is empty.
        std::uint32_t held = 0;
        std::uint32_t visited = 0; ///< Different squares.
        bool enters = false;
    };

    Layout layout;
    bool isQueue = false;
    bool isPath = false; ///< A stack in which each square is joined to the one below it.
    std::vector<Entry> entries = {};
    std::vector<Moment> moments = {}; ///< One for each right step.
    std::optional<Route> route = {};  ///< From S to F, if F entered.
    std::optional<StepFault> fault = {};
    std::int64_t logged = 0; ///< All the log's steps, even those after a wrong one or of a later run.
    bool isRowFirst = false;
    bool endedBadly = false; ///< The program that printed them crashed, or was stopped.
    std::string note = {};   ///< How the log was read, if not simply as it stands.
};

/// A log that is wrong as it stands, and right with row and column swapped, is read that way.
CheckedSteps checkSteps(const Maze& maze, StepLog log, const Progress& progress = ignoreProgress);

/// The steps on a program's standard output or, if that has none, on its standard error.
StepLog stepsPrintedBy(const ProgramRun& run, const Progress& progress = ignoreProgress);

} // namespace clew
