#pragma once

#include "engine/maze/direction.hpp"

#include <array>
#include <string_view>

namespace clew {

constexpr std::string_view wordOf(Direction side) {
    constexpr std::array<std::string_view, 4> words{"up", "right", "down", "left"};
    return words.at(indexOf(side));
}

} // namespace clew
