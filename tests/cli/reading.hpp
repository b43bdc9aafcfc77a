#pragma once

#include "engine/formats/catalogue.hpp"

#include <string>

namespace clew::test {

inline constexpr const char* exampleFile = "6 5\n0 0\n0 4\nL._|_.\n|L..|_\n|._.|_\n|L|L||\nL__L__\n";
inline constexpr const char* smallFile = "3 2\n0 0\n2 0\nL.|\nL__\n";

/// The plain file that a text reads as, or else why it was refused.
inline std::string readAs(std::string_view text, const ReadOptions& options = {}) {
    try {
        return writeMaze(readMaze(text, options).maze);
    } catch (const FormatError& error) {
        return error.what();
    }
}

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace clew::test
