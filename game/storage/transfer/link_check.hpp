#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace clew {

/// What a link carries before its level's text. Without it, a link that was cut short could still hold a
/// maze.
std::string linkCheckOf(std::string_view level);

struct Link {
    std::optional<std::string> level; ///< A level's text, or a pack's. None if it cannot be decoded.
    std::string check;                ///< Empty for a plain link.
};

/// The first link in an address or a message.
std::optional<Link> linkIn(std::string_view text);

/// Why a link cannot be played, or none if it can. A plain link has an empty `check`.
std::optional<std::string> faultOfLink(std::string_view level, std::string_view check);

} // namespace clew
