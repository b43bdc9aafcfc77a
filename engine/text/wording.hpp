#pragma once

#include "engine/maze/square.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace clew {

/// "1 row", "2 rows".
inline std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// ASCII letters only, which is all that keys, names and extensions have.
inline std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

/// 39,958
inline std::string grouped(std::int64_t number) {
    std::string text = std::to_string(number);
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

/// 0:14, or 1:02:03
inline std::string clockText(double seconds) {
    const auto whole = static_cast<std::int64_t>(seconds);
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

/// "(3, 0)": the column, and then the row.
inline std::string squareText(Square square) {
    return fmt::format("({}, {})", square.column, square.row);
}

inline std::string replaced(std::string_view text, std::string_view old, std::string_view replacement) {
    std::string result;
    for (std::size_t found = text.find(old); found != std::string_view::npos; found = text.find(old)) {
        result.append(text.substr(0, found)).append(replacement);
        text.remove_prefix(found + old.size());
    }
    return result.append(text);
}

/// Text that has been through a web page or a word processor has no-break spaces, which look like any other.
inline std::string withPlainSpaces(std::string_view text) {
    return replaced(text, "\u00A0", " ");
}

inline std::string sizeText(Size size) {
    return fmt::format("{} × {}", size.columns, size.rows);
}

} // namespace clew
