#pragma once

#include "engine/maze/direction.hpp"
#include <algorithm>

namespace clew {

/// The links that have been laid, as a stack of directions with two bits to each. The ball's square and these
/// give every square of the thread, back to its anchor.
class Thread {
public:
    static constexpr unsigned extraBits = 22; ///< What extra() takes.

    constexpr Thread() = default;
    constexpr Thread(std::uint64_t newest, std::uint32_t extra) : newest_(newest), extra_(extra) {}

    constexpr int links() const { return static_cast<int>(extra_ >> 16U); }
    /// The direction in which the newest link was laid. There must be one.
    constexpr Direction last() const { return static_cast<Direction>(newest_ & 3U); }
    constexpr bool isWoundInBy(Direction step) const { return links() > 0 && step == opposite(last()); }

    constexpr void lay(Direction step) {
        extra_ = ((extra_ & ~olderMask) + oneLink) |
                 ((extra_ << 2U | static_cast<std::uint32_t>(newest_ >> 62U)) & olderMask);
        newest_ = newest_ << 2U | indexOf(step);
    }
    constexpr void windIn() {
        newest_ = newest_ >> 2U | std::uint64_t{extra_} << 62U;
        extra_ = ((extra_ & ~olderMask) - oneLink) | (extra_ & olderMask) >> 2U;
    }

    /// Calls `visit` with the direction of each link, from the newest.
    constexpr void forEachLink(const auto& visit) const {
        std::uint64_t bits = newest_;
        for (int link = 0; link < std::min(links(), 32); ++link, bits >>= 2U)
            visit(static_cast<Direction>(bits & 3U));
        bits = extra_;
        for (int link = 32; link < links(); ++link, bits >>= 2U) visit(static_cast<Direction>(bits & 3U));
    }

    // For packing it.
    constexpr std::uint64_t newest() const { return newest_; }
    constexpr std::uint32_t extra() const { return extra_; }

    constexpr bool operator==(const Thread&) const = default;

private:
    static constexpr std::uint32_t olderMask = 0xFFFF;
    static constexpr std::uint32_t oneLink = 1U << 16U;

    std::uint64_t newest_ = 0; ///< The last 32 links, with the newest lowest.
    std::uint32_t extra_ = 0;  ///< The 8 before those, and above them the number of links.
};

} // namespace clew
