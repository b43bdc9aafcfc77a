#pragma once

#include "engine/formats/lines.hpp"
#include "engine/level/level.hpp"

#include <optional>
#include <string>

// The lines below a maze that make it a level, such as "title: The keep" and "fog: yes".

namespace clew {

/// Whether a line begins with a word and a colon.
bool isSectionLine(const Line& line);

/// The same, where the word is one that a section has.
bool hasSectionKey(const Line& line);

/// Reads from the section's first line to the end of the text. What it does not state stays as in `details`.
/// With a `graph`, it refuses all that needs squares. Throws FormatError.
Details readSection(Lines lines, const Maze& maze, Details details, const GraphMaze* graph = nullptr);

/// A line for all that is not the default, and for all that must overrule `listed`. Empty if there is none.
std::string writeSection(const Level& level, const Details& listed);

/// Text as a section holds it: one line, with no space round it.
std::string asOneLine(std::string_view text);

/// These two read a value as it is typed. None if it is not one.
std::optional<int> targetIn(std::string_view text);
std::optional<double> paceIn(std::string_view text);

} // namespace clew
