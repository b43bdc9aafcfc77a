#pragma once

#include "game/model/play/daily.hpp"

// Levels that are made from a date or a code, each by the maker of the release that first offered it.

namespace clew {

/// Such as "Ice", without making it.
std::string_view kindOfDailyPuzzle(Date date);

/// A puzzle may take a second to make. Throws FormatError if the source's key is no date or no code.
LoadedLevel madeLevel(const Source& source, const Progress& progress = ignoreProgress);

} // namespace clew
