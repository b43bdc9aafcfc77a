#include "engine/text/utf8.hpp"

#include <algorithm>
#include <utf8/checked.h>

namespace clew {
namespace {

constexpr char32_t replacement = U'\uFFFD';
constexpr std::size_t longestLetter = 4; // bytes

/// Has no early exit, so that the compiler can test many bytes at once.
bool isAscii(std::string_view bytes) {
    std::int8_t lowest = 1;
    for (const char byte : bytes) lowest = std::min(lowest, static_cast<std::int8_t>(byte));
    return lowest > 0;
}

} // namespace

std::size_t utf8Length(std::string_view bytes) {
    // A large maze is all ASCII, and decoding it would take longer than reading it.
    constexpr std::size_t block = 512;
    std::size_t ascii = 0;
    while (bytes.size() - ascii > block && isAscii(bytes.substr(ascii, block))) ascii += block;

    bytes = bytes.substr(0, bytes.find('\0', ascii));
    return static_cast<std::size_t>(
        utf8::find_invalid(bytes.begin() + static_cast<std::ptrdiff_t>(ascii), bytes.end()) - bytes.begin());
}

char32_t firstCharacter(std::string_view bytes) {
    if (utf8Length(bytes.substr(0, longestLetter)) == 0) return replacement;
    return utf8::peek_next(bytes.begin(), bytes.end());
}

std::size_t nextLetter(std::string_view text, std::size_t index) {
    if (index >= text.size()) return text.size();
    if (utf8Length(text.substr(index, longestLetter)) == 0) return index + 1;
    const char* letter = text.data() + index;
    utf8::next(letter, text.data() + text.size());
    return static_cast<std::size_t>(letter - text.data());
}

std::size_t letterStart(std::string_view text, std::size_t index) {
    for (std::size_t start = index - std::min(index, longestLetter - 1); start < index; ++start) {
        if (nextLetter(text, start) > index) return start;
    }
    return index;
}

std::string legible(std::string_view name) {
    std::string text;
    while (!name.empty()) {
        const char32_t character = firstCharacter(name);
        const bool control = character < U' ' || (character >= 0x7F && character < 0xA0);
        const bool nonCharacter =
            (character >= 0xFDD0 && character <= 0xFDEF) || (character & 0xFFFEU) == 0xFFFE;
        utf8::append(control || nonCharacter ? replacement : character, std::back_inserter(text));
        name.remove_prefix(nextLetter(name, 0));
    }
    return text;
}

} // namespace clew
