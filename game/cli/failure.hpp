#pragma once

#include "engine/level/details.hpp"

#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>

namespace clew::cli {

/// "a thread", "pieces" or both, for a message that refuses a puzzle.
std::string_view whatMakesPuzzle(const Details& details);

// These name the limit of the level's search, which is lower with a thread.
std::string gaveUpOnPuzzle(const Details& details);
std::string gaveUpOnPar(const Details& details);

/// "SUBJECT: cause", where the subject is a file, or "maze" when no file is to blame.
class Failure : public std::runtime_error {
public:
    Failure(std::string_view subject, std::string_view cause);
};

/// The cause in words for the terminal, with the option that mends it if there is one.
std::string causeOf(const std::exception& error);

/// Does the work, and names the file in any failure.
template <class Work>
auto withFileNameInErrors(std::string_view file, Work work) {
    try {
        return work();
    } catch (const Failure&) {
        throw; // it already names a file
    } catch (const std::exception& error) {
        throw Failure(file, causeOf(error));
    }
}

} // namespace clew::cli
