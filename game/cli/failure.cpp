#include "game/cli/failure.hpp"

#include "engine/formats/reading.hpp"
#include "engine/text/utf8.hpp"
#include "game/pictures/picture_maze.hpp"

#include <fmt/format.h>
#include <new>

namespace clew::cli {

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
