#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace clew {

/// How many bytes from the beginning are UTF-8 text. A zero byte, which UTF-16 is full of, is not text.
std::size_t utf8Length(std::string_view bytes);

/// The first character, or U+FFFD if the bytes do not begin with one.
char32_t firstCharacter(std::string_view bytes);

/// Where the letter after the one at `index` begins. A byte that is not UTF-8 counts as a letter.
std::size_t nextLetter(std::string_view text, std::size_t index);

/// Where the letter that holds byte `index` begins, so that text is never cut inside a letter.
std::size_t letterStart(std::string_view text, std::size_t index);

inline std::size_t previousLetter(std::string_view text, std::size_t index) {
    return index == 0 ? 0 : letterStart(text, index - 1);
}

/// A name made safe to show: U+FFFD stands for each control character and each byte that is not UTF-8.
std::string legible(std::string_view name);

} // namespace clew
