#include "game/storage/transfer/link_check.hpp"

#include "engine/formats/catalogue.hpp"
#include "engine/generators/random.hpp"
#include "game/storage/transfer/pack.hpp"

#include <fmt/format.h>

namespace clew {

namespace {

/// Up to the first letter that is no digit of it.
std::optional<std::string> fromBase64Url(std::string_view letters) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    std::string bytes;
    std::size_t bits = 0;
    unsigned count = 0;
    for (const char letter : letters) {
        const std::size_t digit = digits.find(letter == '+' ? '-' : letter == '/' ? '_' : letter);
        if (digit == std::string_view::npos) break;
        bits = bits << 6U | digit;
        count += 6;
        if (count < 8) continue;
        count -= 8;
        bytes += static_cast<char>(bits >> count);
    }
    return bytes.empty() ? std::nullopt : std::optional(bytes);
}

} // namespace

std::optional<Link> linkIn(std::string_view text) {
    constexpr std::size_t keyLength = 7; // of each of the three
    if (const std::size_t at = text.find("#check="); at != std::string_view::npos) {
        text.remove_prefix(at + keyLength);
        const std::size_t end = text.find("&level=");
        if (end == std::string_view::npos) return Link{}; // it was cut within its check
        return Link{fromBase64Url(text.substr(end + keyLength)), std::string(text.substr(0, end))};
    }
    const std::size_t at = text.find("#level=");
    if (at == std::string_view::npos) return std::nullopt;
    return Link{fromBase64Url(text.substr(at + keyLength)), ""};
}

std::string linkCheckOf(std::string_view level) {
    return fmt::format("{:08x}", static_cast<std::uint32_t>(hashOf(level)));
}

std::optional<std::string> faultOfLink(std::string_view level, std::string_view check) try {
    if (!check.empty() && check != linkCheckOf(level))
        return "its level does not match the check at its beginning";
    if (!isPack(level)) readMaze(level, {gameSquareLimit}); // a pack is checked as it is opened
    return std::nullopt;
} catch (const AmbiguousFile&) {
    return std::nullopt; // playing it asks which is meant
} catch (const FormatError& failure) {
    return failure.what();
}

} // namespace clew
