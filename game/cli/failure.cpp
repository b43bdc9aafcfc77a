#include "game/cli/failure.hpp"

#include "engine/formats/reading.hpp"
#include "engine/puzzle/search.hpp"
#include "engine/text/utf8.hpp"
#include "game/pictures/picture_maze.hpp"

#include <fmt/format.h>
#include <new>

namespace clew::cli {

std::string_view whatMakesPuzzle(const Details& details) {
    if (details.threadLinks == 0) return "pieces";
    return kindsIn(details).size() > 1 ? "a thread and pieces" : "a thread";
}

std::string gaveUpOnPuzzle(const Details& details) {
    return fmt::format("gave up after {} million positions, so it is not known whether it can be won",
                       limitOf(details.threadLinks) / 1'000'000);
}

std::string gaveUpOnPar(const Details& details) {
    return fmt::format("the search for a shortest win gave up after {} million positions, so this win is "
                       "stack's and par is unknown",
                       limitOf(details.threadLinks) / 1'000'000);
}

Failure::Failure(std::string_view subject, std::string_view cause)
    : std::runtime_error(legible(fmt::format("{}: {}", subject, cause))) {}

std::string causeOf(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return "out of memory";
    if (const auto* ambiguity = dynamic_cast<const AmbiguousFile*>(&error))
        return fmt::format("{}, expected {} or {}", error.what(), ambiguity->ways[0].option,
                           ambiguity->ways[1].option);
    if (dynamic_cast<const NoGrid*>(&error) != nullptr)
        return fmt::format("{} (--pixels reads each dark pixel as a wall)", error.what());
    if (dynamic_cast<const UnconfirmedPicture*>(&error) != nullptr)
        return fmt::format("{}, expected 'maze FILE --pixels' with --from and --to", error.what());
    return error.what();
}

} // namespace clew::cli
