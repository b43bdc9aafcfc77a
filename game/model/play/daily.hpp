#pragma once

#include "engine/progress.hpp"
#include "game/model/level.hpp"

#include <chrono>

// The daily maze and the daily puzzle. Each is made from its date, and so is the same for everyone.

namespace clew {

using Date = std::chrono::sys_days;

/// As 2026-03-09.
std::string textOf(Date date);
std::optional<Date> dateFrom(const std::string& text);

inline Source dailyMazeOf(Date date) {
    return {.kind = Source::Kind::daily, .key = textOf(date)};
}

inline Source dailyPuzzleOf(Date date) {
    return {.kind = Source::Kind::dailyPuzzle, .key = textOf(date)};
}

/// Such as "Ice", without making it.
std::string_view kindOfDailyPuzzle(Date date);

/// A puzzle takes about a second to make. Throws FormatError if the source has no date.
LoadedLevel dailyLevel(const Source& source, const Progress& progress = ignoreProgress);

} // namespace clew
