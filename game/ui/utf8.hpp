#pragma once

#include <cstddef>
#include <string_view>

namespace clew {

/// Where the letter that holds byte `index` begins, so that text is never cut inside a letter.
constexpr std::size_t letterStart(std::string_view text, std::size_t index) {
    while (index > 0 && index < text.size() && (text[index] & 0xC0) == 0x80) --index;
    return index;
}

constexpr std::size_t previousLetter(std::string_view text, std::size_t index) {
    return index == 0 ? 0 : letterStart(text, index - 1);
}

constexpr std::size_t nextLetter(std::string_view text, std::size_t index) {
    if (index < text.size()) ++index;
    while (index < text.size() && (text[index] & 0xC0) == 0x80) ++index;
    return index;
}

} // namespace clew
