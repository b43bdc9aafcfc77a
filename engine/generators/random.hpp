#pragma once

#include "engine/maze/direction.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace clew {

/// The 64-bit FNV-1a hash. It turns a typed seed into a number, and names a maze by its content.
constexpr std::uint64_t hashOf(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
    return hash;
}

/// SplitMix64. The standard library's distributions differ from one platform to the next, and a seed
/// must be the same maze everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}
    explicit Random(std::string_view seed) : state_(hashOf(seed)) {}

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

    /// From 0 to `bound` - 1, for a bound that fits 32 bits. Scaling is quicker than a remainder.
    template <class Integer>
    Integer below(Integer bound) {
        return static_cast<Integer>((bits() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
    }

    bool coin() { return below(2) == 0; }

    /// `sides` must not be empty.
    Direction oneOf(Sides sides) {
        // Twelve is a multiple of 1, 2, 3 and 4, so a table of twelve entries gives each side the same
        // chance. That is quicker than counting the sides and then looping to the chosen one.
        static constexpr auto table = [] {
            std::array<std::array<Direction, 12>, 16> choices{};
            for (unsigned set = 1; set < choices.size(); ++set) {
                Sides left;
                for (Direction& choice : choices[set]) {
                    if (left.empty()) left = Sides(set);
                    choice = left.first();
                    left = left.without(choice);
                }
            }
            return choices;
        }();
        return table[sides.bits()][below(12U)];
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t state_;
};

} // namespace clew
