#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

// Hebrew and Arabic run from right to left, and the numbers and Latin words among them from left to right.
// FriBidi says how such a line is laid out.

namespace clew {

/// Bytes of a line whose letters all run the same way.
struct BidiRun {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool isRightToLeft = false;
};

/// As they stand on the screen, from the left. The line's first letter sets its direction.
std::vector<BidiRun> bidiRunsOf(std::string_view line);

/// Whether its first letter runs from right to left.
bool readsRightToLeft(std::string_view text);

/// As much of a letter's script as SDL_ttf must be told.
enum class Script : std::uint8_t {
    other,
    hebrew,
    arabic,
    inherited ///< A space, an accent or a joiner, which goes with the letter before it.
};

Script scriptOf(char32_t letter);

} // namespace clew
