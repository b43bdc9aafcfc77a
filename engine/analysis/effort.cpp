#include "engine/analysis/effort.hpp"

#include <algorithm>
#include <bit>

namespace clew {
namespace {

constexpr unsigned fractionBits = 16;

/// The logarithm to base 2, in fixed point. std::log may differ in its last digit from one machine to the
/// next.
std::uint64_t log2Of(std::uint32_t number) {
    const auto whole = static_cast<unsigned>(std::bit_width(number)) - 1;
    std::uint64_t log = whole;
    std::uint64_t rest = std::uint64_t{number} << (30 - whole); // from 1 up to 2, with 30 bits of fraction
    for (unsigned bit = 0; bit < fractionBits; ++bit) {
        rest = rest * rest >> 30U; // squaring doubles the logarithm, which brings its next bit into view
        const std::uint64_t next = rest >> 31U;
        log = log << 1U | next;
        rest >>= next;
    }
    return log;
}

} // namespace

int Effort::hundredths() const {
    // 1 + log4(1 + effort / 4) is log4(4 + effort), which is half of the logarithm to base 2.
    const auto effort = static_cast<std::uint32_t>(std::min(total(), mostEffort));
    return static_cast<int>((50 * log2Of(4 + effort) + (1U << (fractionBits - 1))) >> fractionBits);
}

} // namespace clew
