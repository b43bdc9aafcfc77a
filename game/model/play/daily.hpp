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

/// Of a daily level. Throws FormatError if its key is no date.
Date dateOf(const Source& source);

/// A Monday. The puzzles of earlier days came from an older maker: see madeLevel().
inline constexpr Date firstDayOfPuzzleWeek = std::chrono::year(2027) / 1 / 4;

/// Such as "Ice", for that day or a later one.
std::string_view kindInPuzzleWeek(Date date);

/// The maze of any day, or the puzzle of that day or a later one. Throws FormatError for any other.
LoadedLevel dailyLevel(const Source& source, const Progress& progress = ignoreProgress);

/// Gives a level the titles of a daily puzzle.
LoadedLevel asDailyPuzzle(Level level, const Source& source, std::string_view kind);

} // namespace clew
