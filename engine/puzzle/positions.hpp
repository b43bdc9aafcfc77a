#pragma once

#include "engine/puzzle/rules.hpp"

#include <utility>

namespace clew {

/// A search gives up when it has found more than this.
inline constexpr std::uint32_t positionLimit = 20'000'000;

/// The positions that a search has found, numbered in that order, each with the one that it came from.
///
/// A position and that number share eight bytes, and the hash table holds only numbers. So the limit fits in
/// 290 MiB.
class Positions {
public:
    using Number = std::uint32_t;

    /// `first` gets the number 0.
    explicit Positions(Position first);

    Number count() const { return static_cast<Number>(entries_.size()); }

    Position operator[](Number number) const {
        const std::uint64_t entry = entries_[number];
        return {static_cast<Cell>(entry), static_cast<Cell>(entry >> 16U),
                Switches(static_cast<std::uint32_t>(entry >> 32U & 0x1FU))};
    }

    /// Its number, and whether it is new.
    std::pair<Number, bool> add(Position position, Number cameFrom) {
        const std::uint64_t bits = packed(position);
        const std::uint64_t hash = hashed(bits);
        std::size_t index = slotOf(hash);
        for (; slots_[index] != 0; index = (index + 1) & (slots_.size() - 1)) {
            // A few bits of the hash are kept in the slot, which saves looking at most entries that differ.
            const Number number = (slots_[index] & numberMask) - 1;
            if ((slots_[index] & ~numberMask) == tagOf(hash) && (entries_[number] & positionMask) == bits)
                return {number, false};
        }
        if (entries_.size() == entries_.capacity()) makeRoom();
        entries_.push_back(bits | std::uint64_t{cameFrom} << positionBits);
        slots_[index] = tagOf(hash) | count();
        if (3 * entries_.size() > 2 * slots_.size()) growTable();
        return {count() - 1, true};
    }

    /// The moves by which a position was found, and then `last`.
    Moves movesTo(Number number, Move last, const Board& board) const;

private:
    static constexpr unsigned positionBits = 37;
    static constexpr std::uint64_t positionMask = (std::uint64_t{1} << positionBits) - 1;
    static constexpr std::uint32_t numberMask = (1U << 25U) - 1;
    static_assert(positionLimit + everyMove.size() < numberMask);

    static std::uint64_t packed(Position position) {
        return static_cast<std::uint64_t>(position.player) |
               static_cast<std::uint64_t>(position.minotaur) << 16U |
               std::uint64_t{position.switches.bits()} << 32U;
    }
    static std::uint64_t hashed(std::uint64_t bits) { return bits * 0x9E3779B97F4A7C15; }
    static std::uint32_t tagOf(std::uint64_t hash) { return static_cast<std::uint32_t>(hash) & ~numberMask; }
    std::size_t slotOf(std::uint64_t hash) const {
        return static_cast<std::size_t>(hash >> (64U - slotBits_));
    }
    void makeRoom();
    void growTable();

    std::vector<std::uint64_t> entries_;
    unsigned slotBits_ = 9;
    std::vector<std::uint32_t> slots_; ///< 0 is empty. Otherwise a tag, and a number plus one.
};

} // namespace clew
