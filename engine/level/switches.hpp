#pragma once

#include <cstdint>

namespace clew {

/// Something that is off when a puzzle begins, and that play can turn on: a key is held, or the gates are
/// flipped.
enum class Switch : std::uint8_t { keyA, keyB, keyC, keyD, gates };
inline constexpr unsigned switchCount = static_cast<unsigned>(Switch::gates) + 1;

/// A set of switches, such as those that are on.
class Switches {
public:
    constexpr Switches() = default;
    constexpr explicit Switches(std::uint32_t bits) : bits_(bits) {}

    constexpr std::uint32_t bits() const { return bits_; }
    constexpr bool has(Switch which) const { return (bits_ & bitOf(which)) != 0; }
    constexpr Switches with(Switch which) const { return Switches(bits_ | bitOf(which)); }
    constexpr Switches toggled(Switch which) const { return Switches(bits_ ^ bitOf(which)); }

    constexpr bool operator==(const Switches&) const = default;

private:
    static constexpr std::uint32_t bitOf(Switch which) { return 1U << static_cast<unsigned>(which); }

    std::uint32_t bits_ = 0;
};

} // namespace clew
