#include "game/cli/failure.hpp"

#include "engine/formats/reading.hpp"
#include "engine/text/utf8.hpp"

#include <fmt/format.h>
#include <new>

namespace clew::cli {

Failure::Failure(std::string_view subject, std::string_view cause)
    : std::runtime_error(legible(fmt::format("{}: {}", subject, cause))) {}

std::string causeOf(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return "out of memory";
    if (dynamic_cast<const AmbiguousHeader*>(&error) != nullptr)
        return fmt::format("{}, expected --header cols-rows or --header rows-cols", error.what());
    return error.what();
}

} // namespace clew::cli
