#pragma once

#include "engine/puzzle/position.hpp"

#include <bit>

namespace clew {

/// A Position with no thread, as one number.
enum class PackedPosition : std::uint64_t {};

/// A Position with a thread, in sixteen bytes.
struct WidePosition {
    std::uint64_t newestLinks;
    std::uint64_t rest; ///< A PackedPosition, above what else the thread has.

    bool operator==(const WidePosition&) const = default;
};

/// How one board packs its positions. Only what can change on that board gets any bits, so a small board has
/// small numbers, and a search can keep a table of them all. From the lowest bits up, they are the ball, the
/// Minotaur and the switches.
class StateLayout {
public:
    StateLayout() = default;
    /// `settable` are the switches that some piece of the board can turn on.
    StateLayout(std::size_t places, bool hasMinotaur, Switches settable)
        : placeBits_(static_cast<unsigned>(std::bit_width(places - 1))),
          switchShift_(hasMinotaur ? 2 * placeBits_ : placeBits_), settable_(settable.bits()),
          playerMask_(lowBits(placeBits_)), minotaurMask_(lowBits(switchShift_) & ~playerMask_) {}

    unsigned bits() const { return switchShift_ + static_cast<unsigned>(std::popcount(settable_)); }

    PackedPosition pack(const Position& position) const {
        std::uint64_t switches = 0;
        unsigned slot = 0;
        for (std::uint32_t left = settable_; left != 0; left &= left - 1)
            switches |= std::uint64_t{(position.switches.bits() & lowestOf(left)) != 0} << slot++;
        return withMinotaur(PackedPosition{indexOf(position.player) | switches << switchShift_},
                            position.minotaur);
    }

    Position unpack(PackedPosition packed) const {
        std::uint64_t slots = numberOf(packed) >> switchShift_;
        std::uint32_t switches = 0;
        for (std::uint32_t left = settable_; left != 0; left &= left - 1, slots >>= 1U)
            switches |= lowestOf(left) * static_cast<std::uint32_t>(slots & 1U);
        return {playerIn(packed), minotaurIn(packed), Switches(switches)};
    }

    template <class Packed>
    Packed packAs(const Position& position) const {
        if constexpr (std::is_same_v<Packed, PackedPosition>) {
            return pack(position);
        } else {
            return {position.thread.newest(),
                    numberOf(pack(position)) << Thread::extraBits | position.thread.extra()};
        }
    }

    Position unpack(WidePosition packed) const {
        Position position = unpack(PackedPosition{packed.rest >> Thread::extraBits});
        position.thread = {packed.newestLinks,
                           static_cast<std::uint32_t>(packed.rest & lowBits(Thread::extraBits))};
        return position;
    }

    // Single fields, for a search that changes one and need not unpack the rest.
    Place playerIn(PackedPosition packed) const { return static_cast<Place>(numberOf(packed) & playerMask_); }
    Place playerIn(WidePosition packed) const {
        return playerIn(PackedPosition{packed.rest >> Thread::extraBits});
    }
    Place minotaurIn(PackedPosition packed) const {
        return static_cast<Place>((numberOf(packed) & minotaurMask_) >> placeBits_);
    }
    /// `packed` must have none.
    PackedPosition withMinotaur(PackedPosition packed, Place minotaur) const {
        return PackedPosition{numberOf(packed) | std::uint64_t{indexOf(minotaur)} << placeBits_};
    }

    /// Numbers the ways that the ball and the switches can stand, whatever the Minotaur does, from 0 up to
    /// ballStates().
    std::size_t ballStateOf(PackedPosition packed) const {
        return static_cast<std::size_t>(numberOf(packed) >> switchShift_ << placeBits_) |
               indexOf(playerIn(packed));
    }
    std::size_t ballStates() const { return std::size_t{1} << (bits() - switchShift_ + placeBits_); }

private:
    static std::uint64_t numberOf(PackedPosition packed) { return static_cast<std::uint64_t>(packed); }
    static std::uint64_t lowBits(unsigned count) { return (std::uint64_t{1} << count) - 1; }
    static std::uint32_t lowestOf(std::uint32_t bits) { return bits & (0U - bits); }

    unsigned placeBits_ = 0;
    unsigned switchShift_ = 0;
    std::uint32_t settable_ = 0;
    std::uint64_t playerMask_ = 0;
    std::uint64_t minotaurMask_ = 0;
};

// The largest board has 18 bits to a place.
static_assert(2 * 18 + switchCount + Thread::extraBits <= 64, "WidePosition needs another word");

} // namespace clew
