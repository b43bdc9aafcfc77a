#include "engine/formats/utf8.hpp"

#include <algorithm>
#include <cstdint>
#include <locale>

namespace clew {
namespace {

constexpr char32_t replacement = U'\uFFFD';

struct Decoded {
    char32_t character;
    std::size_t bytes; ///< Zero if there is no character here.
};

Decoded decodeFirst(std::string_view bytes) {
    static const auto& utf8 =
        std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
    const auto* const begin = reinterpret_cast<const char8_t*>(bytes.data());
    const char8_t* read = begin;
    char32_t character = 0;
    char32_t* written = nullptr;
    std::mbstate_t state{};
    utf8.in(state, begin, begin + bytes.size(), read, &character, &character + 1, written);
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF; // libstdc++ lets these through
    if (character == 0 || surrogate) return {replacement, 0};
    return {character, static_cast<std::size_t>(read - begin)};
}

/// Has no early exit, so that the compiler can test many bytes at once.
bool isAscii(std::string_view bytes) {
    std::int8_t lowest = 1;
    for (const char byte : bytes) lowest = std::min(lowest, static_cast<std::int8_t>(byte));
    return lowest > 0;
}

} // namespace

std::size_t utf8Length(std::string_view bytes) {
    std::size_t length = 0;
    while (length < bytes.size()) {
        const std::string_view block = bytes.substr(length, 512);
        const std::size_t end = length + block.size();
        if (isAscii(block)) length = end;
        while (length < end) {
            const std::size_t more = decodeFirst(bytes.substr(length)).bytes;
            if (more == 0) return length;
            length += more;
        }
    }
    return length;
}

char32_t firstCharacter(std::string_view bytes) {
    return decodeFirst(bytes).character;
}

std::string legible(std::string_view name) {
    std::string text;
    while (!name.empty()) {
        const auto [character, bytes] = decodeFirst(name);
        const bool control = character < U' ' || (character >= 0x7F && character < 0xA0);
        const bool nonCharacter =
            (character >= 0xFDD0 && character <= 0xFDEF) || (character & 0xFFFEU) == 0xFFFE;
        text += bytes == 0 || control || nonCharacter ? "\uFFFD" : name.substr(0, bytes);
        name.remove_prefix(std::max<std::size_t>(bytes, 1));
    }
    return text;
}

} // namespace clew
