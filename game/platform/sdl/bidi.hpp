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

/// The runs in display order, from left to right. The line's first letter sets its direction.
std::vector<BidiRun> bidiRunsOf(std::string_view line);

/// Whether its first letter runs from right to left.
bool readsRightToLeft(std::string_view text);

/// The scripts that SDL_ttf must be told about to shape their letters.
enum class Script : std::uint8_t {
    other,
    hebrew,
    arabic,
    inherited ///< A space, an accent or a joiner, which goes with the letter before it.
};

Script scriptOf(char32_t letter);

} // namespace clew
