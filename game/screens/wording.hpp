#pragma once

#include "engine/counted.hpp"
#include "engine/maze/square.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace clew {

/// 39,958
inline std::string grouped(std::int64_t number) {
    std::string text = std::to_string(number);
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

/// 0:14, or 1:02:03
inline std::string clockText(double seconds) {
    const auto whole = static_cast<std::int64_t>(seconds);
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

inline std::string sizeText(Size size) {
    return fmt::format("{} × {}", size.columns, size.rows);
}

} // namespace clew
