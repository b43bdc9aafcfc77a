#pragma once

#include "engine/formats/lines.hpp"
#include "engine/formats/reading.hpp"
#include "engine/text/wording.hpp"

#include <string>

// The checks and messages that all readers share. Each throws FormatError.
namespace clew {

/// "line 5: cause"
[[noreturn]] void refuseLine(std::int64_t number, std::string_view cause);

/// "line 5, column 2: cause", for the character at `index` in the line's text.
[[noreturn]] void refuseAt(const Line& line, std::size_t index, std::string_view cause);

/// "line 5, column 2: found '?', expected ..."
[[noreturn]] void refuseCharacter(const Line& line, std::size_t index, std::string_view expected);

[[noreturn]] void refuseRowLength(const Line& row, int columns);
[[noreturn]] void refuseMissingRows(std::int64_t lastLine, int found, int rows);
[[noreturn]] void refuseExtraRow(const Line& row, int rows);
[[noreturn]] void refuseOverLimit(NumberPair size, std::int64_t squareLimit, std::int64_t line);

/// Columns and rows as a Size, if they are within the limit. A `line` of 0 means that no line states them.
Size checkedSize(NumberPair size, std::int64_t squareLimit, std::int64_t line = 0);

/// Refuses text that is not UTF-8.
void requireUtf8(std::string_view text);

} // namespace clew
