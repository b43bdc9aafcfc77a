#pragma once

#include <cstdint>

namespace clew {

/// How much a hint shows: Shift+H the next choice, and H the way to the finish.
enum class HintReach : std::uint8_t { hidden, nextChoice, finish };

} // namespace clew
