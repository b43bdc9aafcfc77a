#pragma once

#include <cstdint>
#include <initializer_list>

namespace clew {

/// The next of 1, 2, 5, 10, 20, 50 and so on.
constexpr std::int64_t roundNumberAbove(std::int64_t number) {
    for (std::int64_t decade = 1;; decade *= 10) {
        for (const std::int64_t round : {decade, 2 * decade, 5 * decade}) {
            if (round > number) return round;
        }
    }
}

} // namespace clew
