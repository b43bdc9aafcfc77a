#pragma once

#include "engine/formats/catalogue.hpp"
#include "tests/support/example.hpp"

#include <string>

namespace clew::test {

/// The plain file that a text reads as, or else why it was refused.
inline std::string readAs(std::string_view text, const ReadOptions& options = {}) {
    try {
        return writeMaze(readMaze(text, options).maze);
    } catch (const FormatError& error) {
        return error.what();
    }
}

} // namespace clew::test
