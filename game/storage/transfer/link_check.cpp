#include "game/storage/transfer/link_check.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/generators/random.hpp"

#include <fmt/format.h>

namespace clew {

std::string linkCheckOf(std::string_view level) {
    return fmt::format("{:08x}", static_cast<std::uint32_t>(hashOf(level)));
}

std::optional<std::string> faultOfLink(std::string_view level, std::string_view check) try {
    if (!check.empty() && check != linkCheckOf(level))
        return "its level does not match the check at its beginning";
    readMaze(level, {gameSquareLimit});
    return std::nullopt;
} catch (const AmbiguousFile&) {
    return std::nullopt; // playing it asks which is meant
} catch (const FormatError& failure) {
    return failure.what();
}

} // namespace clew
