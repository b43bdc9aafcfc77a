#pragma once

#include <cstdint>
#include <optional>
#include <string>

// A number as letters that can be read over a telephone, with two more that catch most slips.

namespace clew {

/// `length` is how many letters hold the number, at five bits each.
std::string codeOf(std::uint64_t number, std::size_t length);

/// Forgives case, spaces, dashes, O for 0, and I or L for 1. None if it is mistyped, or of another length.
std::optional<std::uint64_t> numberInCode(std::string_view code, std::size_t length);

} // namespace clew
