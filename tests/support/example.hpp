#pragma once

#include <string_view>

namespace clew::test {

/// Its shortest route is RDRDLLDD.
inline constexpr const char* exampleFile = "6 5\n0 0\n0 4\nL._|_.\n|L..|_\n|._.|_\n|L|L||\nL__L__\n";
inline constexpr const char* smallFile = "3 2\n0 0\n2 0\nL.|\nL__\n";

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace clew::test
