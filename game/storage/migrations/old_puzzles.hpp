#pragma once

#include "game/model/play/daily.hpp"
#include "game/model/play/presets.hpp"

// What the old maker is asked for by an old code, or by a day before the present week of puzzles began.

namespace clew {

std::string_view kindOfOldDailyPuzzle(Date date);
LoadedLevel oldDailyPuzzle(const Source& source, const Progress& progress);
LoadedLevel levelOfOldCode(const PuzzleCode& code, const Progress& progress);

} // namespace clew
