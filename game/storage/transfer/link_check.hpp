#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace clew {

/// What a link carries before its level's text. Without it, a link that was cut short could still hold a
/// maze.
std::string linkCheckOf(std::string_view level);

/// Why a link cannot be played, or none if it can. A plain link has an empty `check`.
std::optional<std::string> faultOfLink(std::string_view level, std::string_view check);

} // namespace clew
