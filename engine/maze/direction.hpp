#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace clew {

enum class Direction : std::uint8_t { up, right, down, left };

// The type is written out because, if it is deduced, g++ 12 does not treat the four as constants in loops.
inline constexpr std::array<Direction, 4> directions{Direction::up, Direction::right, Direction::down,
                                                     Direction::left};

/// The moves that lead from one square to another.
using Route = std::vector<Direction>;

constexpr unsigned indexOf(Direction direction) {
    return static_cast<unsigned>(direction);
}
constexpr Direction turnedRight(Direction direction) {
    return static_cast<Direction>((indexOf(direction) + 1) % 4);
}
constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(indexOf(direction) ^ 2U);
}
constexpr Direction turnedLeft(Direction direction) {
    return opposite(turnedRight(direction));
}
constexpr bool isHorizontal(Direction direction) {
    return indexOf(direction) % 2 == 1;
}
constexpr char letterOf(Direction direction) {
    return "URDL"[indexOf(direction)];
}

/// A set of directions, such as the open sides of a square.
class Sides {
public:
    constexpr Sides() = default;
    /// Bit 0 is up, and the rest follow clockwise.
    constexpr explicit Sides(unsigned bits) : bits_(static_cast<Bits>(bits & 0xFU)) {}
    static constexpr Sides all() { return Sides(0xF); }

    constexpr unsigned bits() const { return static_cast<unsigned>(bits_); }
    constexpr bool empty() const { return bits() == 0; }
    constexpr bool has(Direction side) const { return (bits() >> indexOf(side) & 1U) != 0; }
    constexpr Sides with(Direction side) const { return Sides(bits() | 1U << indexOf(side)); }
    constexpr Sides without(Direction side) const { return Sides(bits() & ~(1U << indexOf(side))); }

    /// The constant holds the counts of all sixteen sets, a hex digit each.
    /// Not every processor has an instruction that counts bits.
    constexpr int count() const { return static_cast<int>(0x4332'3221'3221'2110ULL >> (4 * bits()) & 0xFU); }

    /// The first of up, right, down and left that is in the set, which must not be empty.
    constexpr Direction first() const { return static_cast<Direction>(std::countr_zero(bits())); }

    constexpr Sides withoutFirst() const { return Sides(bits() & (bits() - 1)); }

    constexpr bool operator==(const Sides&) const = default;

private:
    // An enum and not a plain byte, which the compiler must assume can overwrite any other variable.
    enum class Bits : std::uint8_t {};
    Bits bits_{};
};

} // namespace clew
