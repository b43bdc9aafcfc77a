#pragma once

#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>

namespace clew::cli {

inline constexpr std::string_view gaveUpOnPuzzle =
    "gave up after 20 million positions, so it is not known whether it can be won";
inline constexpr std::string_view gaveUpOnPar = "the search for a shortest win gave up after 20 million "
                                                "positions, so this win is stack's and par is unknown";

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
