#pragma once

#include "engine/puzzle/state_layout.hpp"

#include <utility>
#include <vector>

namespace clew {

/// Counts the positions of one search, in the order of finding.
using PositionNumber = std::uint32_t;

/// A search gives up when it has found more than this.
inline constexpr std::uint32_t positionLimit = 20'000'000;
/// A position with a thread takes twice the memory, and longer to play from.
inline constexpr std::uint32_t threadPositionLimit = 6'000'000;

/// A bit for every position that a board could have.
class PositionBits {
public:
    PositionBits() = default;
    explicit PositionBits(const StateLayout& layout) : words_((std::size_t{1} << layout.bits()) / 64 + 1) {}

    bool has(PackedPosition position) const { return (words_[wordOf(position)] & bitOf(position)) != 0; }
    void add(PackedPosition position) { words_[wordOf(position)] |= bitOf(position); }

private:
    static std::size_t wordOf(PackedPosition position) { return static_cast<std::size_t>(position) / 64; }
    static std::uint64_t bitOf(PackedPosition position) {
        return std::uint64_t{1} << (static_cast<std::uint64_t>(position) % 64);
    }

    std::vector<std::uint64_t> words_;
};

/// The positions that a search has found, numbered in that order.
///
/// It begins with a hash table, which costs only what it holds. Once it holds enough to pay for a bit for
/// every possible position, it uses those instead, which is several times as quick. Positions with a thread
/// are too many for that.
template <class Packed>
class FoundPositions {
public:
    /// `first` gets the number 0.
    FoundPositions(const StateLayout& layout, Packed first);

    PositionNumber count() const { return static_cast<PositionNumber>(inOrder_.size()); }
    Packed operator[](PositionNumber number) const { return inOrder_[number]; }
    /// Whether it has gone over to a bit for every position.
    bool isDense() const { return mayBeDense && slots_.empty(); }

    /// Asks the processor for what add() will look at. In a large hash table, several waits for memory then
    /// overlap.
    void prefetch(Packed position) const {
        if (!isDense()) __builtin_prefetch(&slots_[slotOf(hashed(position))]);
    }

    /// True if it is new.
    bool add(Packed position) {
        if constexpr (mayBeDense) {
            if (!isDense() && count() >= denseFrom_) becomeDense();
            if (isDense()) {
                if (bits_.has(position)) return false;
                bits_.add(position);
                append(position);
                return true;
            }
        }
        return numberOf(position).second;
    }

    /// Adds it, and gives its number and whether it is new. Only the hash table knows numbers, so a search
    /// that uses this must not use add().
    std::pair<PositionNumber, bool> numberOf(Packed position) {
        const std::uint64_t hash = hashed(position);
        std::size_t index = slotOf(hash);
        for (; slots_[index] != 0; index = (index + 1) & (slots_.size() - 1)) {
            // A few bits of the hash are kept in the slot, which saves looking at most entries that differ.
            const PositionNumber number = (slots_[index] & numberMask) - 1;
            if ((slots_[index] & ~numberMask) == tagOf(hash) && inOrder_[number] == position)
                return {number, false};
        }
        append(position);
        slots_[index] = tagOf(hash) | count();
        // While it is small, a table that is mostly empty costs little and saves looking past other entries.
        if (inOrder_.size() > (slotBits_ < 20 ? slots_.size() / 3 : slots_.size() / 3 * 2)) growTable();
        return {count() - 1, true};
    }

private:
    // NOLINTBEGIN(bugprone-dynamic-static-initializers): it misreads a constant that depends on a template's
    // type
    static constexpr bool mayBeDense = std::is_same_v<Packed, PackedPosition>;
    static constexpr PositionNumber largestCount =
        (mayBeDense ? positionLimit : threadPositionLimit) + 8; // the last step may pass the limit
    // NOLINTEND(bugprone-dynamic-static-initializers)
    static constexpr std::uint32_t numberMask = (1U << 25U) - 1;
    static_assert(largestCount < numberMask);

    static std::uint64_t hashed(WidePosition position) {
        return hashed(PackedPosition{position.rest ^ hashed(PackedPosition{position.newestLinks})});
    }
    static std::uint64_t hashed(PackedPosition position) {
        // Two rounds, since after one the positions of a grid still fall in clumps.
        const std::uint64_t once = static_cast<std::uint64_t>(position) * 0x9E3779B97F4A7C15;
        return (once ^ once >> 32U) * 0x9E3779B97F4A7C15;
    }
    static std::uint32_t tagOf(std::uint64_t hash) { return static_cast<std::uint32_t>(hash) & ~numberMask; }
    std::size_t slotOf(std::uint64_t hash) const {
        return static_cast<std::size_t>(hash >> (64U - slotBits_));
    }

    void append(Packed position) {
        if (inOrder_.size() == inOrder_.capacity()) makeRoom();
        inOrder_.push_back(position);
    }
    void makeRoom();
    void growTable();
    void becomeDense()
        requires mayBeDense;

    StateLayout layout_;
    std::vector<Packed> inOrder_;
    unsigned slotBits_ = 7;
    std::vector<std::uint32_t>
        slots_; ///< The hash table. 0 is empty, and any other value is a tag and a number plus one.
    PositionNumber denseFrom_;
    PositionBits bits_;
};

} // namespace clew
